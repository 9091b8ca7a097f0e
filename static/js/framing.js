// Whether this page is a guest in another. A guest stores nothing, and leaves focus and scrolling to its host.

export const isFramed = parent !== window;

/** Whether the frame was made by <rotonde-board>. */
export const isHosted = isFramed && new URLSearchParams(location.search).has("hosted");

/** Nor is it taken from an open menu or drawer, behind which a game goes on. */
export const mayTakeFocus = () =>
  (!isFramed || document.hasFocus()) && !document.querySelector(":popover-open");

export const scrollsHost = () => isFramed && !document.fullscreenElement;

/** The host's Back button must not have to go through a guest's screens. */
export function goTo(fragment) {
  if (isFramed) location.replace(fragment);
  else location.hash = fragment;
}
