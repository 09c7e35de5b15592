import { fullName, type Listing } from '#shared/documents/player.ts'
import { Picture } from '#ui/picture.tsx'
import { Tick, toggled } from '../area/tick.tsx'

interface Props {
  pupils: readonly Listing[]
  away: readonly string[]
  onChange: (away: string[]) => void
}

export function Attendance({ pupils, away, onChange }: Props) {
  return (
    <div class="tiles">
      {pupils.map(({ id, ...pupil }) => (
        <Tick key={id} isTicked={!away.includes(id)} onPress={() => onChange(toggled(away, id))}>
          <Picture name={pupil.picture} /> <span>{fullName(pupil)}</span>
        </Tick>
      ))}
    </div>
  )
}
