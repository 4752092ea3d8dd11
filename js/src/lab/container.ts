/**
 * The extension's entry: a module federation container, which is what JupyterLab loads. The host
 * calls `init` with the packages that it shares, then `get` for our plugins.
 */
import type { App, Packages, Tracker } from "./jupyter";
import { visit, watchForLessons } from "./lessons";
import { followAddress, site } from "./site";

const NAME = "solitaire-widget";

interface Offer {
  loaded?: unknown;
  get(): Promise<() => unknown>;
}
type Scope = Record<string, Record<string, Offer> | undefined>;

let scope: Scope = {};

/** The copy that is in use, or else the host's own, which is offered first. */
async function shared<Module>(name: string): Promise<Module> {
  const offers = Object.values(scope[name] ?? {});
  const factory = await (offers.find((offer) => offer.loaded) ?? offers[0])?.get();
  return factory?.() as Module;
}

function fromLab<Name extends keyof Packages>(name: Name) {
  return shared<Packages[Name] | undefined>(`@jupyterlab/${name}`);
}

async function plugins(): Promise<object[]> {
  const [notebook, cells, coreutils] = await Promise.all([
    fromLab("notebook"),
    fromLab("cells"),
    fromLab("coreutils"),
  ]);
  if (!notebook || !cells || !coreutils) return [];
  const plugin = {
    id: `${NAME}:lessons`,
    description: "Opens solitaire lessons live, with their code out of sight.",
    autoStart: true,
    optional: [notebook.INotebookTracker], // Voila loads extensions, and has no notebooks
    activate(app: App, tracker: Tracker | null) {
      const jupyter = { app, notebook, cells, coreutils };
      if (tracker) watchForLessons(jupyter, tracker);
      if (site) void followAddress(jupyter, site, (target) => visit(jupyter, target));
    },
  };
  return site ? [plugin, await site.kernelPlugin(shared)] : [plugin];
}

const host = window as { _JUPYTERLAB?: Record<string, object> };
host._JUPYTERLAB ??= {};
host._JUPYTERLAB[NAME] = {
  init(offered: Scope) {
    scope = offered;
  },
  async get() {
    const module = { __esModule: true, default: await plugins() };
    return () => module;
  },
};
