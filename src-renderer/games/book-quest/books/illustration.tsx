import type { ComponentChildren } from 'preact'
import { pictureAddress } from '#ui/picture.tsx'
import { FeatherShape, JordanShape } from '../hud/drawings.tsx'
import type { Pose } from '../levels/questions.ts'
import type { PictureName } from '#shared/pictures.ts'
import { BACKDROPS } from './backdrops.tsx'
import type { Actor, Scene } from './scene.ts'

const jordan = (pose: Pose) => (
  <g transform="translate(14.3 0) scale(.714)">
    <JordanShape pose={pose} />
  </g>
)

const tower = (hands: string) => (
  <>
    <path d="M35 22h30v78H35z" fill="#e0705a" />
    <path d="M57 22h8v78h-8zM44 100V88a6 6 0 0 1 12 0v12zM47 56h6v12h-6z" fill="#b04c44" />
    <path d="M30 23L50 0l20 23z" fill="#3d6fc4" />
    <path d="M42 9l8-9 8 9q-4 4-8 1-4 3-8-1z" fill="white" />
    <circle cx="50" cy="37" r="11" fill="#fff9e8" stroke="#ffcb2e" stroke-width="2" />
    <path d={hands} fill="none" stroke="#382552" stroke-width="1.8" stroke-linecap="round" />
  </>
)

/** The bundled pictures of these are heads alone. */
const whole = (head: PictureName, body: string, limbs: string, front = body) => (
  <>
    <path
      d="M42 80v15M58 80v15M38 58L25 74M62 58l13 16"
      stroke={limbs}
      stroke-width="10"
      stroke-linecap="round"
    />
    <rect x="32" y="44" width="36" height="44" rx="16" fill={body} />
    <ellipse cx="50" cy="70" rx="11" ry="13" fill={front} />
    <image href={pictureAddress(head)} x="22" width="56" height="56" />
  </>
)

/** Each in a square of 100, as the bundled pictures are. */
const DRAWN: Record<Exclude<Actor, PictureName>, ComponentChildren> = {
  calm: jordan('calm'),
  waving: jordan('waving'),
  calling: jordan('calling'),
  refusing: jordan('refusing'),
  running: jordan('running'),
  hiding: jordan('hiding'),
  'whole-bear': whole('bear', '#a56953', '#8c5543', '#f3c07b'),
  'whole-fox': whole('fox', '#ff822d', '#d9611a', 'white'),
  'whole-rabbit': whole('rabbit-face', '#cdc4d6', '#b4acbc', 'white'),
  'whole-robot': whole('robot', '#cdc4d6', '#998ea4', '#00a6ed'),
  'whole-guard': whole('guard', '#f8312f', '#433b6b'),
  'whole-mom': whole('woman-medium-dark', '#12bdb4', '#6d4534'),
  tower: tower('M46 30l4 7-2.6 4.6'),
  'tower-at-noon': tower('M50 37v-8'),
  beam: <path d="M102 58L8 62q-14 18 0 36z" fill="#fff3a8" opacity=".6" />,
  'bright-feather': (
    <g transform="translate(50 50)">
      <FeatherShape />
    </g>
  ),
  sandcastle: (
    <>
      <path
        d="M4 100l4-54h6v7h6v-7h6l2 20h8l2-44h6v7h4v-7h4v7h4v-7h6l2 44h8l2-20h6v7h6v-7h6l4 54z"
        fill="#e9a847"
      />
      <path d="M41 100V86a9 9 0 0 1 18 0v14zM47 42h6v11h-6zM14 66h5v9h-5zM81 66h5v9h-5z" fill="#a96a22" />
      <path d="M50 24V2l16 6-14 6v10z" fill="#db2a68" />
    </>
  ),
}

const isDrawn = (actor: Actor): actor is keyof typeof DRAWN => actor in DRAWN

export function Illustration({ scene: { backdrop, cast } }: { scene: Scene }) {
  return (
    <svg class="illustration" viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {BACKDROPS[backdrop]}
      {cast.map(([actor, x, y, size, degrees = 0], index) => (
        <g
          key={index}
          transform={`translate(${x} ${y - Math.abs(size) / 2}) rotate(${degrees}) scale(${size / 100} ${Math.abs(size) / 100}) translate(-50 -50)`}
        >
          <g class="actor" style={{ animationDelay: `${index * 70}ms` }}>
            {isDrawn(actor) ? DRAWN[actor] : <image href={pictureAddress(actor)} width="100" height="100" />}
          </g>
        </g>
      ))}
    </svg>
  )
}
