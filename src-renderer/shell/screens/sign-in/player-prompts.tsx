// The few questions that make a player, or change what they are asked.
import { ArrowRight } from 'lucide-preact'
import { useRef, useState } from 'preact/hooks'
import { focusName, FocusSign } from '#quiz/focus-sign.tsx'
import type { Terms } from '#shared/contract.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import { GRADES, usualAge, type Focus, type Grade } from '#shared/learning/grades.ts'
import { PLAYER_PICTURES, type PlayerPicture } from '#shared/pictures.ts'
import { MAX_NAME_LENGTH, type Profile } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { gradeName, shortGradeName } from '#ui/grade-name.ts'
import { Keyboard } from '#ui/typing/keyboard.tsx'
import { say, translator } from '#ui/language.ts'
import { tablesName } from '#ui/tables-name.ts'
import { Picture } from '#ui/picture.tsx'
import { learning } from '../../session/learning.ts'
import { messages, visitMessages } from '../../messages.ts'
import { Cakes } from './guest-age.tsx'
import { pictureTint } from './picture-tint.ts'
import { useSession, useStation } from '../../shell.ts'
import { PromptScreen, TILE_LOOKS } from './prompt-screen.tsx'
import type { Visit } from '../../session/visit.ts'

const t = translator(messages)

interface Choosing<Choice> {
  onPick: (choice: Choice) => void
  onBack: () => void
}

/** As many as fit on a phone. */
const PICTURES_OFFERED = 18

/** Those that nobody here has come first. */
function PicturePrompt({ onPick, onBack }: Choosing<PlayerPicture>) {
  const { players } = useStation().overview.value
  const isTaken = (picture: PlayerPicture) => Number(players.some((player) => player.picture === picture))
  const offered = PLAYER_PICTURES.toSorted((a, b) => isTaken(a) - isTaken(b)).slice(0, PICTURES_OFFERED)
  return (
    <PromptScreen title={t('pickPicture')} class="pictures" onBack={onBack}>
      <div class="choices">
        {offered.map((picture) => (
          <Button
            key={picture}
            aria-label={t(picture)}
            style={{ '--face': pictureTint(picture) }}
            onPress={() => onPick(picture)}
          >
            <Picture name={picture} />
          </Button>
        ))}
      </div>
    </PromptScreen>
  )
}

/** A child who cannot write yet goes straight on, and is named after their picture. */
function NamePrompt({
  picture,
  first,
  onPick,
  onBack,
}: Choosing<string> & { picture: PlayerPicture; first: string }) {
  const [name, setName] = useState(first)
  // Keys can arrive faster than the screen is drawn.
  const latest = useRef(name)
  const done = () => onPick(latest.current.trim())
  return (
    <PromptScreen title={t('typeName')} class="naming" onBack={onBack}>
      <div class="name-row">
        <div class="name-field" role="textbox" aria-readonly="true" aria-label={t('typeName')}>
          <Picture name={picture} />
          <span class={name ? 'typed' : 'typed suggested'}>{name || t(picture)}</span>
        </div>
        <Button class="next" look="green" aria-label={t('next')} onPress={done}>
          <ArrowRight />
        </Button>
      </div>
      <Keyboard
        maxLength={MAX_NAME_LENGTH}
        onEdit={(edit) => setName((latest.current = edit(latest.current)))}
        onDone={done}
      />
    </PromptScreen>
  )
}

/** Away from school, a child who sees a big 4 takes it for their age. */
function GradePrompt({ onPick, onBack }: Choosing<Grade>) {
  if (useStation().overview.value.settings.mode !== 'classroom')
    return (
      <PromptScreen title={translator(visitMessages)('howOld')} class="ages" onBack={onBack}>
        <Cakes onPick={onPick} />
      </PromptScreen>
    )
  return (
    <PromptScreen title={t('pickGrade')} class="grades" onBack={onBack}>
      <div class="choices">
        {GRADES.map((grade, index) => (
          <Button
            key={grade}
            look={TILE_LOOKS[index % TILE_LOOKS.length]}
            aria-label={gradeName(grade)}
            onPress={() => onPick(grade)}
          >
            <strong>{shortGradeName(grade)}</strong>
            <small>{t('age', { age: usualAge(grade) })}</small>
          </Button>
        ))}
      </div>
    </PromptScreen>
  )
}

/** Worked out when the app is built, so that this need not wait for the curriculum. */
declare const FOCUSES_ON_OFFER: Record<Grade, Record<Size, Focus[]>>

function FocusPrompt({ grade, size, onPick, onBack }: Choosing<Focus> & { grade: Grade; size: Size }) {
  const focuses = FOCUSES_ON_OFFER[grade][size]
  return (
    <PromptScreen title={t('pickFocus')} class="focuses" onBack={onBack}>
      <div class="choices">
        {focuses.map((focus, index) => (
          <Button
            key={focus}
            look={TILE_LOOKS[(index + 2) % TILE_LOOKS.length]}
            onPress={() => onPick(focus)}
          >
            <FocusSign focus={focus} />
            <small>{focusName(focus)}</small>
          </Button>
        ))}
      </div>
    </PromptScreen>
  )
}

function LevelPrompts({ size, onPick, onBack }: Choosing<{ grade: Grade; focus: Focus }> & { size: Size }) {
  const [grade, setGrade] = useState<Grade | null>(null)
  if (grade === null) return <GradePrompt onPick={setGrade} onBack={onBack} />
  return (
    <FocusPrompt
      grade={grade}
      size={size}
      onPick={(focus) => onPick({ grade, focus })}
      onBack={() => setGrade(null)}
    />
  )
}

export function NewPlayer() {
  const station = useStation()
  const session = useSession()
  const [picture, setPicture] = useState<PlayerPicture | null>(null)
  const [name, setName] = useState({ text: '', done: false })
  const adding = useRef(false)

  if (picture === null) return <PicturePrompt onPick={setPicture} onBack={() => session.endVisit()} />
  if (!name.done)
    return (
      <NamePrompt
        picture={picture}
        first={name.text}
        onPick={(text) => setName({ text, done: true })}
        onBack={() => setPicture(null)}
      />
    )
  return (
    <GradePrompt
      onBack={() => setName({ ...name, done: false })}
      onPick={(grade) => {
        if (adding.current) return
        adding.current = true
        session.addPlayer({ picture, name: name.text || t(picture), grade }).catch((error: unknown) => {
          adding.current = false
          station.report(error)
        })
      }}
    />
  )
}

/** What a teacher has set, in words. */
function assignmentName({ assignment, sets = [] }: Terms): string | null {
  if (!assignment) return null
  if ('focus' in assignment) return focusName(assignment.focus)
  if ('sets' in assignment) return sets.map(({ name }) => name).join(' · ')
  return assignment.skills
    .flatMap((id) => learning.value?.skillById(id) ?? [])
    .map(({ id, name }) =>
      assignment.tables && id === 'times-tables' ? tablesName(assignment.tables) : say(name),
    )
    .join(' · ')
}

export function ChangeLevel({ visit, size, onDone }: { visit: Visit; size: Size; onDone: () => void }) {
  const set = assignmentName(visit.terms)
  const change = (level: Partial<Profile>) => {
    visit.changeProfile(level)
    onDone()
  }
  if (set !== null)
    return (
      <PromptScreen title={translator(visitMessages)('setForYou')} class="set-work" onBack={onDone}>
        <p class="card">
          <Picture name="light-bulb" /> <span>{set}</span>
        </p>
      </PromptScreen>
    )
  // A pupil's grade is their teacher's to change.
  if (visit.card.classId)
    return (
      <FocusPrompt
        grade={visit.profile.value.grade}
        size={size}
        onPick={(focus) => change({ focus })}
        onBack={onDone}
      />
    )
  return <LevelPrompts size={size} onBack={onDone} onPick={change} />
}
