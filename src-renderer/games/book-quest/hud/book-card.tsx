import { ArrowLeft, CircleHelp, FileText } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { say } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { Picture } from '#ui/picture.tsx'
import { isPhone } from '#ui/screen-size.ts'
import { hiddenPagesOf, lineOf } from '../levels/pages.ts'
import type { Play } from '../play.ts'
import { PLACE_IDS } from '../rules/plan.ts'
import { levelsOf, pagesOf } from '../rules/prizes.ts'
import { QuestCard } from './cards.tsx'
import { LessonPicture } from './illustrations.tsx'
import { story, t } from './words.ts'

const LESSONS = ['moving', 'looking', 'throwing', 'using', 'answering', 'lesson'] as const
const CELLS = {
  lessons: { phone: { width: 10.6, height: 10.8 }, large: { width: 19.2, height: 15.5 } },
  pages: { phone: { width: 10.6, height: 10.8 }, large: { width: 14.4, height: 11 } },
  longPages: { phone: { width: 16, height: 10.8 }, large: { width: 19.2, height: 15.5 } },
}

export function BookCard({ play }: { play: Play }) {
  const [part, setPart] = useState<'lessons' | 'pages'>('lessons')
  const lessons = LESSONS.map((lesson) => (
    <div key={lesson} class="leaf">
      <LessonPicture lesson={lesson} />
      <p>{t(lesson)}</p>
    </div>
  ))
  const levels = levelsOf(play.tale)
  const pages = hiddenPagesOf(play.tale).map(({ name, picture }) => {
    const line = play.context.save.value.found.includes(name) && lineOf(name)
    const level = levels.find((each) => pagesOf(each).includes(name)) ?? 1
    return (
      <div
        key={name}
        class="leaf story-page"
        data-level={levels.indexOf(level) + 1}
        data-missing={!line || undefined}
      >
        <Picture name={picture} />
        <p>{line ? say(line) : t('pageMissing', { place: story(PLACE_IDS[level - 1] ?? 'carStop') })}</p>
      </div>
    )
  })
  const isLessons = part === 'lessons'
  return (
    <QuestCard label={t('instructions')} class="quest-book" onClose={() => play.open(null)}>
      <h2>{t(isLessons ? 'instructions' : 'storyPages')}</h2>
      <Pages
        key={part}
        cell={
          CELLS[play.tale === 'story' || isLessons ? part : 'longPages'][isPhone.value ? 'phone' : 'large']
        }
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
