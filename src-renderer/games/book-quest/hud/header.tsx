import './header.css'
import { BookOpen, FileText, Music, Save, VolumeOff } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { keepsakeOf } from '../levels/keepsakes.ts'
import type { Play } from '../play.ts'
import type { Pointers } from '../pointers.ts'
import { HEARTS, pagesOf } from '../rules/prizes.ts'
import { hasKeepsake, hidingPlacesIn } from '../rules/searching.ts'
import { JordanShape } from './drawings.tsx'
import { Drawing } from './illustrations.tsx'
import { story, t } from './words.ts'

interface Props {
  play: Play
  pointers: Pointers
}

export function Hearts({ count }: { count: number }) {
  return (
    <span class="quest-hearts" role="img" aria-label={String(count)}>
      {Array.from({ length: HEARTS }, (_, heart) => (
        <Picture key={heart} name="red-heart" class={heart < count ? '' : 'spent'} />
      ))}
    </span>
  )
}

function StoryBox({ play }: { play: Play }) {
  const { text, count, isRemark } = play.narrator.line.value
  return (
    <div class="story-box" role="status">
      <p key={count} data-interface data-remark={isRemark || undefined}>
        {say(text)}
      </p>
    </div>
  )
}

/** Its outline until it is found, and how the search is going. */
function Keepsake({ play: { state }, pointers }: Props) {
  const picture = keepsakeOf(state.level)
  const [isFound, warmth] = [hasKeepsake(state), pointers.warmth.value]
  if (!picture) return null
  return (
    <p class="pill keepsake" data-warmth={warmth ?? undefined}>
      <Picture key={isFound} name={picture} class={isFound ? '' : 'unfound'} />
      {isFound
        ? t('keepsakeFound')
        : warmth === null
          ? `${state.searched.length} / ${hidingPlacesIn(state.place).length}`
          : t('warmth', { warmth })}
    </p>
  )
}

export function Header({ play, pointers }: Props) {
  const { place, level, stars, hearts, pages } = play.state
  const music = play.context.settings.value.music && play.context.allowed.music
  const found = pagesOf(level).filter((page) => pages.includes(page))
  return (
    <header class="quest-header">
      <div class="pills" data-quiet>
        <p class="pill place">
          {story(place.id)}
          <span class="pages-found" role="img" aria-label={t('pagesFound', { count: found.length })}>
            {pagesOf(level).map((page, index) => (
              <FileText key={page} data-found={index < found.length || undefined} />
            ))}
          </span>
        </p>
        <p class="pill stars-pill">
          <Picture name="star" />
          <span class="label">{t('stars')}</span> <b key={stars.length}>{stars.length}</b>
        </p>
        {place.bugs.length > 0 && (
          <p class="pill">
            <span class="label">{t('hearts')}</span> <Hearts count={hearts} />
          </p>
        )}
        <Keepsake play={play} pointers={pointers} />
      </div>
      <div class="quest-buttons" data-quiet>
        <Button onPress={() => play.open('book')}>
          <BookOpen /> {t('book')}
        </Button>
        <Button onPress={() => play.open('save')}>
          <Save /> {t('save')}
        </Button>
        <Button aria-pressed={music} onPress={() => play.toggleMusic()}>
          {music ? <Music /> : <VolumeOff />} {t('music')}
        </Button>
      </div>
      <div class="portrait" aria-hidden="true">
        <Drawing box="-2 -2 104 104">
          <JordanShape pose="calm" />
        </Drawing>
      </div>
      <StoryBox play={play} />
    </header>
  )
}
