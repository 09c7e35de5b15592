/** The old way, for where the page may not use the clipboard: on the desktop, and over plain http. */
function copyByCommand(text: string): boolean {
  function put(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  addEventListener('copy', put)
  const isCopied = document.execCommand('copy')
  removeEventListener('copy', put)
  return isCopied
}

/** Call it from a press. Resolves to whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return copyByCommand(text)
  }
}
