import decodeQR from 'qr/decode.js'

const PIXELS_A_MODULE = 4

/** What a camera would read from a `QrCode`, painted from the shapes that it drew. */
export function scanQr(svg: Element): string {
  const side = Number(svg.getAttribute('viewBox')?.split(' ')[2]) * PIXELS_A_MODULE
  const data = new Uint8Array(side * side * 4).fill(255)
  for (const run of (svg.querySelector('path')?.getAttribute('d') ?? '').matchAll(/M(\d+) (\d+)h(\d+)/g)) {
    const [left = 0, top = 0, width = 0] = run.slice(1).map((modules) => Number(modules) * PIXELS_A_MODULE)
    for (let y = top; y < top + PIXELS_A_MODULE; y++)
      for (let x = left; x < left + width; x++) data.set([0, 0, 0], (y * side + x) * 4)
  }
  return decodeQR({ width: side, height: side, data })
}
