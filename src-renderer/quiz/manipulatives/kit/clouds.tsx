/** For a sky that is `width` across and `height` tall. */
export function Clouds({ width, height }: { width: number; height: number }) {
  return (
    <g class="model-scenery">
      {[0.16, 0.8].map((share, index) => (
        <path
          key={share}
          transform={`translate(${share * width} ${height * (0.34 + index * 0.1)}) scale(${Math.min(1.3, height / 130)})`}
          d="M-30 0a11 11 0 0 1 4-21a17 17 0 0 1 32-6a13 13 0 0 1 20 8a10 10 0 0 1 2 19z"
          fill="white"
          opacity={0.7}
        />
      ))}
    </g>
  )
}
