// The few questions that make a player, or change what they are asked.
import './screens.css'
import './player-steps.css'
import { ArrowLeft, ArrowRight } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { focusName, FocusSign } from '#quiz/focus-sign.tsx'
import type { Size } from '#shared/learning/curriculum.ts'
import { gradeNumber, GRADES, type Focus, type Grade } from '#shared/learning/grades.ts'
import { PLAYER_PICTURES, type PlayerPicture } from '#shared/pictures.ts'
import { MAX_NAME_LENGTH } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { gradeName, shortGradeName } from '#ui/grade-name.ts'
import { Keyboard } from '#ui/keyboard.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Garden } from './backdrop.tsx'
import { learning } from './learning.ts'
import { messages } from './messages.ts'
import { pictureTint } from './picture-tint.ts'
import type { Shell } from './shell.ts'
import type { Visit } from './visit.ts'

const t = translator(messages)

const LOOKS = ['berry', 'orange', 'green', 'blue', 'plum'] as const
const AGE_IN_KINDERGARTEN = 5

function Step({
  title,
  onBack,
  class: kind,
  children,
}: {
  title: string
  onBack: () => void
  class: string
  children: ComponentChildren
}) {
  return (
    <>
      <Garden />
      <main class={`screen step ${kind}`} key={kind}>
        <Button class="round back" aria-label={t('back')} onPress={onBack}>
          <ArrowLeft />
        </Button>
        <h1 class="ribbon">{title}</h1>
        {children}
      </main>
    </>
  )
}

interface Choosing<Choice> {
  onPick: (choice: Choice) => void
  onBack: () => void
}

function PictureStep({ onPick, onBack }: Choosing<PlayerPicture>) {
  return (
    <Step title={t('pickPicture')} class="pictures" onBack={onBack}>
      <div class="choices">
        {PLAYER_PICTURES.map((picture) => (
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
    </Step>
  )
}

/** A child who cannot write yet goes straight on, and is named after their picture. */
function NameStep({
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
    <Step title={t('typeName')} class="naming" onBack={onBack}>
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
    </Step>
  )
}

function GradeStep({ onPick, onBack }: Choosing<Grade>) {
  return (
    <Step title={t('pickGrade')} class="grades" onBack={onBack}>
      <div class="choices">
        {GRADES.map((grade, index) => (
          <Button
            key={grade}
            look={LOOKS[index % LOOKS.length]}
            aria-label={gradeName(grade)}
            onPress={() => onPick(grade)}
          >
            <strong>{shortGradeName(grade)}</strong>
            <small>{t('age', { age: AGE_IN_KINDERGARTEN + gradeNumber(grade) })}</small>
          </Button>
        ))}
      </div>
    </Step>
  )
}

function FocusStep({ grade, size, onPick, onBack }: Choosing<Focus> & { grade: Grade; size: Size }) {
  const focuses = learning.value?.focusesAt(grade, size) ?? []
  return (
    <Step title={t('pickFocus')} class="focuses" onBack={onBack}>
      <div class="choices">
        {focuses.map((focus, index) => (
          <Button key={focus} look={LOOKS[(index + 2) % LOOKS.length]} onPress={() => onPick(focus)}>
            <FocusSign focus={focus} />
            <small>{focusName(focus)}</small>
          </Button>
        ))}
      </div>
    </Step>
  )
}

function LevelSteps({ size, onPick, onBack }: Choosing<{ grade: Grade; focus: Focus }> & { size: Size }) {
  const [grade, setGrade] = useState<Grade | null>(null)
  if (grade === null) return <GradeStep onPick={setGrade} onBack={onBack} />
  return (
    <FocusStep
      grade={grade}
      size={size}
      onPick={(focus) => onPick({ grade, focus })}
      onBack={() => setGrade(null)}
    />
  )
}

export function NewPlayer({ shell }: { shell: Shell }) {
  const [picture, setPicture] = useState<PlayerPicture | null>(null)
  const [name, setName] = useState({ text: '', done: false })
  const adding = useRef(false)

  if (picture === null) return <PictureStep onPick={setPicture} onBack={() => shell.show({ name: 'who' })} />
  if (!name.done)
    return (
      <NameStep
        picture={picture}
        first={name.text}
        onPick={(text) => setName({ text, done: true })}
        onBack={() => setPicture(null)}
      />
    )
  return (
    <LevelSteps
      size="card"
      onBack={() => setName({ ...name, done: false })}
      onPick={(level) => {
        if (adding.current) return
        adding.current = true
        shell.addPlayer({ picture, name: name.text || t(picture), ...level }).catch((error: unknown) => {
          adding.current = false
          shell.report(error)
        })
      }}
    />
  )
}

export function GuestGrade({ shell }: { shell: Shell }) {
  return <GradeStep onPick={(grade) => shell.playAsGuest(grade)} onBack={() => shell.show({ name: 'who' })} />
}

export function ChangeLevel({ visit, size, onDone }: { visit: Visit; size: Size; onDone: () => void }) {
  return (
    <LevelSteps
      size={size}
      onBack={onDone}
      onPick={(level) => {
        visit.changeProfile(level)
        onDone()
      }}
    />
  )
}
