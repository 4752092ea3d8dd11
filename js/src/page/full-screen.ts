/** Full screen, for the outermost card widget round a node: a table may hold a replay. */

function outermost(root: HTMLElement): HTMLElement {
  return root.parentElement?.closest<HTMLElement>(".sw") ?? root;
}

export function isFullScreen(root: HTMLElement): boolean {
  const frame = outermost(root);
  return frame.hasAttribute("popover") || frame.matches(":fullscreen");
}

export async function toggleFullScreen(root: HTMLElement): Promise<void> {
  const frame = outermost(root);
  if (frame.hasAttribute("popover")) frame.removeAttribute("popover");
  else if (frame.matches(":fullscreen")) await document.exitFullscreen();
  else if (document.fullscreenEnabled) await frame.requestFullscreen();
  else {
    // An iPhone has no full screen. A popover fills the window, which `fixed` cannot do in Lab.
    frame.popover = "manual";
    frame.showPopover();
  }
}
