import { ArrowLeft, CircleHelp, FileText } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { Pages } from '#ui/pages.tsx'
import { Picture } from '#ui/picture.tsx'
import { isPhone } from '#ui/screen-size.ts'
import { PAGES } from '../levels/pages.ts'
import { PLANS } from '../levels/plans.ts'
import type { Play } from '../play.ts'
import { QuestCard } from './cards.tsx'
import { LessonPicture } from './illustrations.tsx'
import { story, t } from './words.ts'

const LESSONS = ['moving', 'looking', 'throwing', 'using', 'answering', 'lesson'] as const
const CELLS = {
  lessons: { phone: { width: 10.6, height: 10.8 }, large: { width: 19.2, height: 15.5 } },
  pages: { phone: { width: 10.6, height: 10.8 }, large: { width: 14.4, height: 11 } },
}

export function BookCard({ play }: { play: Play }) {
  const [part, setPart] = useState<keyof typeof CELLS>('lessons')
  const lessons = LESSONS.map((lesson) => (
    <div key={lesson} class="leaf">
      <LessonPicture lesson={lesson} />
      <p>{t(lesson)}</p>
    </div>
  ))
  const pages = PAGES.map(({ name, picture }, index) => {
    const isFound = play.state.pages.includes(name)
    const plan = PLANS[Math.floor((index * PLANS.length) / PAGES.length)] ?? PLANS[0]
    return (
      <div
        key={name}
        class="leaf story-page"
        data-level={PLANS.indexOf(plan) + 1}
        data-missing={!isFound || undefined}
      >
        <Picture name={picture} />
        <p>{isFound ? story(name) : t('pageMissing', { place: story(plan.id) })}</p>
      </div>
    )
  })
  const isLessons = part === 'lessons'
  return (
    <QuestCard label={t('instructions')} class="quest-book" onClose={() => play.open(null)}>
      <h2>{t(isLessons ? 'instructions' : 'storyPages')}</h2>
      <Pages
        key={part}
        cell={CELLS[part][isPhone.value ? 'phone' : 'large']}
        items={isLessons ? lessons : pages}
      />
      <div class="row">
        <Button look="green" first onPress={() => play.open(null)}>
          <ArrowLeft /> {t('back')}
        </Button>
        <Button look="sun" onPress={() => setPart(isLessons ? 'pages' : 'lessons')}>
          {isLessons ? <FileText /> : <CircleHelp />} {t(isLessons ? 'storyPages' : 'howToPlay')}
        </Button>
      </div>
    </QuestCard>
  )
}
