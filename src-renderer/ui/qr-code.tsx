import { useMemo } from 'preact/hooks'
import encodeQR from 'qr'
import './qr-code.css'

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4

/** One rectangle for each run of dark modules, in a single path so that no seams show between them. */
function outline(rows: readonly (readonly boolean[])[]): string {
  return rows
    .flatMap((row, y) =>
      [...row.map(Number).join('').matchAll(/1+/g)].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      ),
    )
    .join('')
}

/** A square as wide as its container. It is black on white in every theme, since some cameras read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const rows = useMemo(() => encodeQR(text, 'raw', { border: QUIET_ZONE }), [text])
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={rows.length} height={rows.length} fill="#fff" />
      <path d={outline(rows)} fill="#000" />
    </svg>
  )
}
