import { spawnSync } from 'node:child_process'

/** Runs the content tool as a script would, and reads its lines. */
export function tool(line, input) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['scripts/run.js', 'tool', ...(Array.isArray(line) ? line : line.split(' '))],
    { encoding: 'utf8', input },
  )
  return {
    rows: stdout
      .split('\n')
      .filter(Boolean)
      .map((row) => JSON.parse(row)),
    stderr,
    status,
  }
}
