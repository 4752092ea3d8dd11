/** Asks the installed package, through the kernel, which code may run by itself. */
import type { Kernel } from "./jupyter";

const YES = "solitaire-widget says True";

/** The lesson's folder is off the path meanwhile, so that nothing in it can answer instead. */
const script = (call: string) => `
import sys
path = sys.path[:]
sys.path[:] = filter(None, path)
try:
    import ipywidgets  # the page is about to ask it which widgets there are
    from solitaire_widget.controllers import approval
finally:
    sys.path[:] = path
print("solitaire-widget says", approval.${call})
`;

/** A JSON string, or a list of them, is also Python. */
async function ask(kernel: Kernel, question: string, ...sources: string[][]): Promise<boolean> {
  const code = `exec(${JSON.stringify(script(`${question}(*${JSON.stringify(sources)})`))}, {})`;
  const request = kernel.requestExecute({ code, silent: true, stop_on_error: false });
  let printed = "";
  request.onIOPub = ({ content }) => {
    printed += content.text ?? "";
  };
  const { content } = await request.done;
  if (content.status === "error") throw new Error(content.evalue);
  return printed.includes(YES);
}

export function mayRun(kernel: Kernel, sources: string[]): Promise<boolean> {
  return ask(kernel, "may_run", sources);
}

/** If the approval cannot be kept, the reader is only asked again next time. */
export async function approve(kernel: Kernel, sources: string[]): Promise<void> {
  await ask(kernel, "approve", sources).catch(console.warn);
}

export async function approveEdit(
  kernel: Kernel,
  before: string[],
  after: string[],
): Promise<void> {
  await ask(kernel, "approve_edit", before, after).catch(console.warn);
}
