import '../screens.css'
import './sticker-book.css'
import { ArrowLeft, ChevronLeft, ChevronRight, Puzzle } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { GRADES } from '#shared/learning/grades.ts'
import { shareMastered } from '#shared/learning/model/mastery.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { Button } from '#ui/button.tsx'
import { gradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { isPhone } from '#ui/screen-size.ts'
import { messages, stickerMessages } from '../../messages.ts'
import { Room } from '../shelf/room.tsx'
import { useNavigation } from '../../shell.ts'
import type { Visit } from '../../session/visit.ts'
import { FactPicture, factPicturesAt } from './fact-picture.tsx'
import { Practice } from './practice.tsx'
import { Sticker } from './sticker.tsx'

const t = translator(messages)
const CELLS = { phone: { width: 7.2, height: 7.8 }, wide: { width: 10, height: 10.8 } }
const SCENES = 5

/** A page for each grade, with what is earned first. Pressing a sticker practises its skill. */
export function StickerBook({ visit }: { visit: Visit }) {
  const navigation = useNavigation()
  const ownGrade = visit.profile.peek().grade
  const [grade, setGrade] = useState(ownGrade)
  const [showsFacts, setShowsFacts] = useState(false)
  const [practice, setPractice] = useState<Skill | null>(null)
  const record = visit.record.value
  const shareOf = (skill: Skill) => shareMastered(record.skills[skill.id])
  const skills = SKILLS.filter((skill) => skill.grade === grade).sort((a, b) => shareOf(b) - shareOf(a))
  const facts = translator(stickerMessages)('facts')

  function turnTo(by: number, label: string) {
    const other = GRADES[GRADES.indexOf(grade) + by]
    return (
      <Button
        class="round turn"
        look="plum"
        aria-label={label}
        disabled={!other}
        onPress={() => other && setGrade(other)}
      >
        {by < 0 ? <ChevronLeft /> : <ChevronRight />}
      </Button>
    )
  }

  const items = skills.map((skill) => (
    <Button
      key={skill.id}
      class="sticker-place"
      look="bare"
      aria-label={t('sticker', { name: skill.name, percent: Math.floor(100 * shareOf(skill)) })}
      onPress={() => setPractice(skill)}
    >
      <Sticker skill={skill} record={record} />
      <small>{say(skill.name)}</small>
    </Button>
  ))

  return (
    <>
      <Room />
      <main
        class="screen sticker-book"
        aria-label={t('stickers')}
        data-grade={grade}
        inert={practice !== null}
      >
        <header>
          <Button
            class="round back"
            aria-label={t('back')}
            onPress={() => (showsFacts ? setShowsFacts(false) : navigation.show({ name: 'shelf', visit }))}
          >
            <ArrowLeft />
          </Button>
          {showsFacts ? (
            <h1 class="ribbon">{facts}</h1>
          ) : (
            <>
              {turnTo(-1, t('gradeBefore'))}
              <h1 class="ribbon">
                {gradeName(grade)}
                <small>
                  {t('stickersEarned', {
                    earned: skills.filter((skill) => shareOf(skill) === 1).length,
                    all: skills.length,
                  })}
                </small>
              </h1>
              {turnTo(1, t('gradeAfter'))}
              {factPicturesAt(ownGrade).length > 0 && (
                <Button class="to-facts" look="sun" aria-label={facts} onPress={() => setShowsFacts(true)}>
                  <Puzzle /> <span>{facts}</span>
                </Button>
              )}
            </>
          )}
        </header>
        <div class="sticker-page" data-scene={showsFacts ? 1 : GRADES.indexOf(grade) % SCENES}>
          {showsFacts ? (
            <FactPicture grade={ownGrade} facts={record.facts} onPractise={setPractice} />
          ) : (
            <Pages key={grade} cell={isPhone.value ? CELLS.phone : CELLS.wide} items={items} />
          )}
        </div>
      </main>
      {practice && <Practice visit={visit} skill={practice} onDone={() => setPractice(null)} />}
    </>
  )
}
