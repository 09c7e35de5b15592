import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { stopsFrom, type Stop } from '../escort.ts'
import { stopMessages } from '../messages.ts'
import type { Play } from '../play.ts'
import { BugShape, ClueShape, RingShape } from './drawings.tsx'
import { Drawing } from './illustrations.tsx'

const t = translator(stopMessages)

const SHAPES = { bug: BugShape, clue: ClueShape, ring: RingShape }
const PICTURES: Record<Exclude<Stop['what'], keyof typeof SHAPES>, PictureName> = {
  car: 'sport-utility-vehicle',
  family: 'people-hugging',
  ranger: 'police-officer-medium',
  cube: 'red-square',
  cone: 'red-triangle',
  sphere: 'blue-circle',
  feather: 'feather',
  bags: 'luggage',
  stand: 'soft-ice-cream',
  puppy: 'dog-face',
  crackers: 'cookie',
  mushroom: 'mushroom',
  owl: 'owl',
  frog: 'frog',
  rabbit: 'rabbit-face',
  circle: 'blue-circle',
  triangle: 'red-triangle',
  square: 'red-square',
  fountain: 'fountain',
  pinwheel: 'wind-face',
  campfire: 'fire',
  duck: 'duck',
  drum: 'drum',
  crab: 'crab',
  penguin: 'penguin',
  dinosaur: 'sauropod',
  mother: 'sauropod',
  mound: 'bucket',
  drift: 'snowflake',
  gull: 'bird',
  turtle: 'turtle',
  seal: 'seal',
  snowman: 'snowman',
  deer: 'deer',
  knight: 'shield',
  robot: 'robot',
  mammoth: 'mammoth',
  statue: 'cat-face',
  rocket: 'rocket',
  page: 'page-facing-up',
}

function StopPicture({ what }: Pick<Stop, 'what'>) {
  if (what !== 'bug' && what !== 'clue' && what !== 'ring') return <Picture name={PICTURES[what]} />
  const Shape = SHAPES[what]
  return (
    <Drawing box="-38 -38 76 76">
      <Shape />
    </Drawing>
  )
}

/** Places to walk to and things to use, for a switch to scan. */
export function Stops({ play }: { play: Play }) {
  return (
    <div class="stops" role="group" aria-label={t('title')} data-quiet>
      {stopsFrom(play.state).map(({ what, command }) => (
        <Button key={JSON.stringify(command)} data-scan onPress={() => play.do(command)}>
          <StopPicture what={what} /> {t(what)}
        </Button>
      ))}
    </div>
  )
}
