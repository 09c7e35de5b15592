/** Someone who has tabbed to a button means Enter and Space for that button. */
export const isForButton = (key: string) =>
  ['Enter', ' '].includes(key) && Boolean(document.activeElement?.matches('[data-keys] button'))
