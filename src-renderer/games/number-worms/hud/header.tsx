import './header.css'
import type { ComponentChildren } from 'preact'
import { Picture } from '#ui/picture.tsx'
import type { Play } from '../play.ts'
import { HEARTS } from '../rules/tuning.ts'
import { Question } from './round-parts.tsx'
import { levelName, t } from './words.ts'

const STREAK_SHOWN_FROM = 3

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index)

function Tally({ play }: { play: Play }) {
  const { level, hearts, score, streak } = play.round.state
  return (
    <div class="tally">
      <span class="level-name">{levelName(level)}</span>
      <span class="hearts" role="img" aria-label={t('hearts', { hearts })}>
        {upTo(HEARTS).map((heart) => (
          <Picture key={heart} name="red-heart" class={heart < hearts ? '' : 'lost'} />
        ))}
      </span>
      <span class="score" key={score} role="img" aria-label={`${t('score')} ${score}`}>
        {t('points', { points: score })}
      </span>
      {streak >= STREAK_SHOWN_FROM && (
        <span class="streak" role="img" aria-label={t('streak', { streak })}>
          <Picture name="fire" />
          {streak}
        </span>
      )}
    </div>
  )
}

/** `children` take the tally's place in a lesson, where nothing is counted. */
export function Header({ play, children }: { play: Play; children: ComponentChildren }) {
  const { state } = play.round
  const { fed, goal } = state
  return (
    <>
      <Question play={play}>
        {state.practice && <span class="under practice">{t('practice')}</span>}
        {!state.practice && goal !== null && (
          <span class="under pips" role="img" aria-label={t('eaten', { fed, goal })}>
            {upTo(goal).map((pip) => (
              <i key={pip} class={pip < fed ? 'eaten' : ''} />
            ))}
          </span>
        )}
      </Question>
      {state.practice ? children : <Tally play={play} />}
    </>
  )
}
