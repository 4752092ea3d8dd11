/** A lesson counts as changed only if its text is, and is saved with pictures for its widgets. */
import { tagsOf } from "./cells";
import type { Context } from "./jupyter";
import { withoutWidgets } from "./pictures";

/** `onReload` is called when the file has been read again, as by File ▸ Reload. */
export function saveOnlyEdits({ model, saveState }: Context, onReload: () => void): void {
  const writing = () =>
    JSON.stringify(
      [...model.cells].map((cell) => [cell.type, cell.sharedModel.getSource(), tagsOf(cell)]),
    );
  let saved = writing();
  let saving = saved;
  // Jupyter marks the model after it has told us of the change.
  const judge = () =>
    queueMicrotask(() => {
      if (model.cells && model.dirty && writing() === saved) model.dirty = false;
    });
  model.stateChanged.connect(judge);
  model.contentChanged.connect(judge);
  saveState.connect((_, state) => {
    if (state === "started") saving = writing();
    if (state === "completed") saved = saving;
    judge();
  });
  judge();

  // Jupyter has no hook between the model and its file.
  const [toJSON, fromJSON] = [model.toJSON.bind(model), model.fromJSON.bind(model)];
  model.toJSON = () => {
    const file = toJSON();
    const { widgets: _, ...metadata } = file.metadata;
    const cells = file.cells.map((cell) =>
      cell.outputs ? { ...cell, outputs: withoutWidgets(cell.outputs) } : cell,
    );
    return { ...file, metadata, cells };
  };
  model.fromJSON = (file) => {
    fromJSON(file);
    saved = writing();
    onReload();
  };
}
