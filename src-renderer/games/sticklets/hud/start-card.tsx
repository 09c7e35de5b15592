import './cards.css'
import { Play as PlayIcon } from 'lucide-preact'
import { LevelButton } from '#quiz/level-button.tsx'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { say } from '#ui/language.ts'
import { gameTitles } from '#ui/messages.ts'
import type { Play } from '../play.ts'
import { TOOLS } from '../rules/tools.ts'
import { StickletShape, ToolShape } from './drawings.tsx'
import { t } from './words.ts'

export function StartCard({ play }: { play: Play }) {
  const { questions, chooseLevel } = play.context
  const title = say(gameTitles.phrase('sticklets'))
  return (
    <Card label={title} class="sticklets-start">
      <h2>{title}</h2>
      <svg class="parade" viewBox="0 0 340 112" aria-hidden="true">
        <rect y="102" width="340" height="10" rx="5" fill="#76EE00" />
        {TOOLS.map((tool, index) => (
          <g key={tool} transform={`translate(${index * 66 - 4} 42)`}>
            <g transform="translate(29 -34) scale(.8)">
              <ToolShape tool={tool} />
            </g>
            <StickletShape pose="holding" />
          </g>
        ))}
      </svg>
      <div class="row">
        <LevelButton
          grade={questions.grade()}
          focus={questions.focus('card')}
          onPress={chooseLevel && (() => chooseLevel('card'))}
        />
        <Button class="big" look="green" first onPress={() => play.start()}>
          <PlayIcon /> {t('start')}
        </Button>
      </div>
    </Card>
  )
}
