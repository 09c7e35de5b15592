/** An XDG autostart entry. Each argument is quoted, and then escaped again as a value of the file. */
export function autostartEntry(command: readonly string[]): string {
  const quoted = command.map((argument) =>
    `"${argument.replace(/["`$\\]/g, '\\$&')}"`
      .replaceAll('\\', '\\\\')
      .replaceAll('%', '%%')
      .replaceAll('\n', '\\n'),
  )
  return `[Desktop Entry]\nType=Application\nName=Playshelf\nExec=${quoted.join(' ')}\n`
}
