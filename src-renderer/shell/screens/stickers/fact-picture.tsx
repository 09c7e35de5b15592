import './fact-picture.css'
import { Play } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { gradeNumber, type Grade } from '#shared/learning/grades.ts'
import type { Operator } from '#shared/learning/math/expressions.ts'
import {
  factOf,
  isShown,
  OPERATORS,
  partsIn,
  standingOfFact,
  type FactRecord,
} from '#shared/learning/model/facts.ts'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { stickerMessages } from '../../messages.ts'

const t = translator(stickerMessages)

/** The large picture, and the small ones round it. */
const SCENES: Record<Operator, readonly PictureName[]> = {
  '+': ['unicorn', 'rainbow', 'butterfly', 'tulip', 'sunflower'],
  '−': ['t-rex', 'sun', 'bird', 'cactus', 'hatching-chick'],
  '×': ['rocket', 'crescent-moon', 'glowing-star', 'robot', 'star'],
  '÷': ['spouting-whale', 'sun', 'kite', 'tropical-fish', 'octopus'],
}

/** Those of their grade and the next, since a child meets facts a year before they must know them all. */
export const factPicturesAt = (grade: Grade) =>
  OPERATORS.flatMap((operator) =>
    MATH.factSkills
      .filter(
        (skill) => MATH.operatorOf(skill) === operator && gradeNumber(skill.grade) <= gradeNumber(grade) + 1,
      )
      .map((skill) => ({ operator, skill })),
  )

interface Props {
  grade: Grade
  facts: FactRecord
  onPractise: (skill: Skill) => void
}

/** A picture under a tile for each fact. Knowing the fact lifts its tile, and being quick leaves a sparkle. */
export function FactPicture({ grade, facts, onPractise }: Props) {
  const pictures = factPicturesAt(grade)
  const [chosen, setChosen] = useState<Operator>(gradeNumber(grade) >= 3 ? '×' : '+')
  const parts = partsIn(chosen)
  const pairs = parts.flatMap((a) => parts.map((b) => [a, b] as const))
  const known = pairs.filter(([a, b]) => isShown(facts, chosen, a, b)).length
  const skill = pictures.find(({ operator }) => operator === chosen)?.skill
  const count = t('factsKnown', { known, all: pairs.length })

  return (
    <div class="fact-picture">
      <div
        class="fact-board"
        data-operator={chosen}
        role="img"
        aria-label={count}
        style={{ '--side': parts.length }}
      >
        {SCENES[chosen].map((name) => (
          <Picture key={name} name={name} />
        ))}
        <div class="fact-tiles" key={chosen}>
          {pairs.map(([a, b]) => {
            const fact = factOf(chosen, a, b)
            const [first, second] = chosen === '+' || chosen === '×' ? [a, b] : [parseInt(fact), a]
            return isShown(facts, chosen, a, b) ? (
              <span
                key={`${a} ${b}`}
                data-quick={standingOfFact(facts, fact).status === 'quick' || undefined}
              />
            ) : (
              <span
                key={`${a} ${b}`}
                class="covered"
                style={{ '--band': a + b }}
                data-tried={fact in facts || undefined}
              >
                {first}
                {chosen}
                {second}
              </span>
            )
          })}
        </div>
      </div>
      <div class="fact-side">
        <div class="fact-signs" role="radiogroup" aria-label={t('facts')}>
          {pictures.map(({ operator, skill: { name } }) => (
            <Button
              key={operator}
              class="round"
              look={operator === chosen ? 'sun' : 'cream'}
              role="radio"
              aria-checked={operator === chosen}
              aria-label={say(name)}
              onPress={() => setChosen(operator)}
            >
              {operator}
            </Button>
          ))}
        </div>
        <p>{count}</p>
        <Button look="green" data-scan onPress={() => skill && onPractise(skill)}>
          <Play /> {t('liftTiles')}
        </Button>
      </div>
    </div>
  )
}
