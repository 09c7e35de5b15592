import './cards.css'
import {
  ArrowLeft,
  Infinity as InfinityIcon,
  LayoutGrid,
  Lock,
  Play as PlayIcon,
  SlidersHorizontal,
} from 'lucide-preact'
import { useState } from 'preact/hooks'
import { LevelButton } from '#quiz/level-button.tsx'
import { TABLE_LENGTH } from '#shared/station/players/high-scores.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Picture } from '#ui/picture.tsx'
import { isBoard } from '#ui/screen-size.ts'
import { Stars } from '#ui/stars.tsx'
import { LEVELS } from '../levels/levels.ts'
import type { Play } from '../play.ts'
import { earnedHats, isOpen, MILESTONES, starsOn } from '../progress.ts'
import { HATS } from '../save.ts'
import { BestScores } from './best-scores.tsx'
import { Options } from './options.tsx'
import { levelName, t } from './words.ts'
import { WholeWorm, WormFace } from './worm-face.tsx'

const SEASON_LOOKS = { spring: 'green', summer: 'blue', autumn: 'orange', dusk: 'plum' } as const

function Levels({ play, onChosen }: { play: Play; onChosen: () => void }) {
  const save = play.context.save.value
  return (
    <div class="level-grid">
      {LEVELS.map(({ number, season, goal }) => {
        const open =
          isOpen(save, number) || number === play.context.level || number <= play.context.allowed.openLevels
        const stars = starsOn(save, number)
        return (
          <Button
            key={number}
            class={goal === null ? 'endless' : ''}
            look={goal === null ? 'berry' : SEASON_LOOKS[season]}
            disabled={!open}
            aria-label={
              goal === null ? levelName(number) : t('levelButton', { name: levelName(number), stars })
            }
            onPress={() => {
              play.choose(number)
              onChosen()
            }}
          >
            {goal === null ? <InfinityIcon /> : number}
            {!open && <Lock class="lock" />}
            {open && goal !== null && <Stars stars={stars} />}
          </Button>
        )
      })}
    </div>
  )
}

function Hats({ play }: { play: Play }) {
  const { save } = play.context
  const earned = earnedHats(save.value)
  return (
    <div class="hat-grid" role="radiogroup" aria-label={t('hats')}>
      {[null, ...HATS].map((hat) => {
        const locked = hat !== null && !earned.includes(hat)
        return (
          <Button
            key={hat}
            role="radio"
            aria-checked={hat === save.value.hat}
            aria-label={t('hat', { hat: hat ?? 'none' })}
            disabled={locked}
            onPress={() => save.set({ ...save.value, hat })}
          >
            <WormFace hat={hat} />
            {locked && <small>{t('milestone', MILESTONES[hat])}</small>}
          </Button>
        )
      })}
    </div>
  )
}

export function StartCard({ play, onGarden }: { play: Play; onGarden: () => void }) {
  const [page, setPage] = useState<'levels' | 'hats' | 'scores' | 'options' | null>(null)
  const save = play.context.save.value
  const level = play.round.state.level
  const { questions, chooseLevel, gather } = play.context
  const start = (
    <Button class="big" look="green" first onPress={() => play.start()}>
      <PlayIcon /> {t('start')}
    </Button>
  )

  if (page) {
    return (
      <Card key={page} label={t(page)} class="worm-page">
        <h2>{t(page)}</h2>
        {page === 'levels' && <Levels play={play} onChosen={() => setPage(null)} />}
        {page === 'hats' && <Hats play={play} />}
        {page === 'options' && <Options play={play} />}
        {page === 'scores' && (
          <div class="score-panels">
            <BestScores play={play} rows={TABLE_LENGTH} />
          </div>
        )}
        <div class="card-actions">
          <Button class="round" aria-label={t('back')} onPress={() => setPage(null)}>
            <ArrowLeft />
          </Button>
          {start}
        </div>
      </Card>
    )
  }

  return (
    <Card label={levelName(level)} class="worm-start">
      <div class="billing">
        <WholeWorm hat={save.hat} />
        <div>
          <h2>{levelName(level)}</h2>
          <p>{t('lawn', { name: play.level.name })}</p>
          {play.level.goal !== null && <Stars stars={starsOn(save, level)} />}
        </div>
      </div>
      <div class="card-actions">
        {play.lessonOnOffer && (
          <Button class="round" aria-label={t('howToPlay')} onPress={() => play.startLesson()}>
            <Picture name="light-bulb" />
          </Button>
        )}
        {start}
      </div>
      <LevelButton
        grade={questions.grade()}
        focus={questions.focus('compact')}
        onPress={chooseLevel && (() => chooseLevel('compact'))}
      />
      <div class="doors" data-on-request>
        <Button look="blue" onPress={() => setPage('levels')}>
          <LayoutGrid /> {t('levels')}
        </Button>
        <Button look="green" class="to-garden" onPress={onGarden}>
          <Picture name="sunflower" /> {t('garden')}
        </Button>
        <Button look="berry" onPress={() => setPage('hats')}>
          <Picture name="top-hat" /> {t('hats')}
        </Button>
        <Button look="orange" onPress={() => setPage('scores')}>
          <Picture name="trophy" /> {t('scores')}
        </Button>
        <Button look="plum" onPress={() => setPage('options')}>
          <SlidersHorizontal /> {t('options')}
        </Button>
        {isBoard.value && (
          <Button look="sun" onPress={gather}>
            <Picture name="chequered-flag" /> {t('race')}
          </Button>
        )}
      </div>
    </Card>
  )
}
