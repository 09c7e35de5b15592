import './editor.css'
import { ArrowLeft, Trash2 } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { ClosingCard } from '#ui/closing-card.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { LevelPicture, NameTag, PLACE_PICTURES } from '../map/level-picture.tsx'
import { titleOf } from '../level.ts'
import { NAME_ANIMALS, NAME_PLACES, type LevelName } from '../levels/names.ts'
import { workshopMessages } from './messages.ts'
import type { Workbench } from './workbench.ts'

const t = translator(workshopMessages)

/** One picture for each of its two words. */
export function NameCard({ bench }: { bench: Workbench }) {
  const { animal: before = 'fox', place = 'castle' } = bench.draft.sheet.name ?? {}
  const [animal, setAnimal] = useState<LevelName['animal'] | null>(null)
  const close = () => (bench.card.value = null)
  const choices = animal
    ? NAME_PLACES.map((each) => ({ name: { animal, place: each }, picture: PLACE_PICTURES[each] }))
    : NAME_ANIMALS.map((each) => ({ name: { animal: each, place }, picture: each }))
  function pick(name: LevelName): void {
    if (!animal) return setAnimal(name.animal)
    bench.change({ name })
    close()
  }
  return (
    <ClosingCard label={t('pickName')} class="name-card" onClose={close}>
      <h2>
        <NameTag name={{ animal: animal ?? before, place }} />
      </h2>
      <div class="name-words" data-on-request>
        {choices.map(({ name, picture }) => (
          <Button key={picture} aria-label={say(titleOf(name))} onPress={() => pick(name)}>
            <Picture name={picture} />
          </Button>
        ))}
      </div>
      <Button class="round" aria-label={t('back')} onPress={close}>
        <ArrowLeft />
      </Button>
    </ClosingCard>
  )
}

export function ThrowAwayCard({ bench }: { bench: Workbench }) {
  const close = () => (bench.card.value = null)
  function throwAway(): void {
    bench.draft.throwAway()
    bench.play.showMap()
  }
  return (
    <ClosingCard label={t('throwAway')} class="throw-card" onClose={close}>
      <h2>{t('sure')}</h2>
      <LevelPicture sheet={bench.draft.sheet} />
      <div class="row">
        <Button look="green" first onPress={close}>
          <ArrowLeft /> {t('keep')}
        </Button>
        <Button look="berry" onPress={throwAway}>
          <Trash2 /> {t('throwAway')}
        </Button>
      </div>
    </ClosingCard>
  )
}
