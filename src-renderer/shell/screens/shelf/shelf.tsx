import '../screens.css'
import './book.css'
import './shelf.css'
import { ArrowLeft, Play } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { gradeName } from '#ui/grade-name.ts'
import type { Game } from '#engine/game.ts'
import { LevelButton } from '#quiz/level-button.tsx'
import { stickersOf } from '#shared/learning/model/record.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { CornerButtons } from '../corner-buttons.tsx'
import { learning } from '../../session/learning.ts'
import { messages, stickerMessages } from '../../messages.ts'
import { ClassVisit } from '../../session/class-visit.ts'
import { Room } from './room.tsx'
import { useNavigation, useSession } from '../../shell.ts'
import { TimeLeft } from '../time-left.tsx'
import type { Visit } from '../../session/visit.ts'

const t = translator(messages)

function Book({ game, onPress }: { game: Game; onPress: () => void }) {
  return (
    <Button
      class="book"
      look="bare"
      style={{ '--binding': game.binding }}
      aria-label={say(game.title)}
      onPress={onPress}
    >
      <span class="cover">
        <game.Cover />
        <span class="book-title">{say(game.title)}</span>
      </span>
      <span class="play-seal">
        <Play />
      </span>
    </Button>
  )
}

export function Shelf({ visit }: { visit: Visit }) {
  const navigation = useNavigation()
  const session = useSession()
  const { name, picture, grade, focus } = visit.profile.value
  const games = navigation.gamesFor(visit)
  const withBooks = games.find(({ books }) => books)
  const { assignment } = visit.terms
  const parts = learning.value
  const [isPractising, setPractising] = useState(false)
  const earned = stickersOf(visit.record.value).length

  function open(game: Game): void {
    // Two fingers on two books open one game.
    if (navigation.screen.peek().name === 'shelf') navigation.open(visit, game)
  }

  const changeLevel = () => navigation.show({ name: 'change-level', visit })

  return (
    <>
      <main
        class="shelf"
        inert={isPractising}
        style={{ '--books': games.length, '--rows': Math.ceil(games.length / 2) }}
      >
        <Room />
        <CornerButtons />
        <Button
          class="whose"
          data-on-request
          aria-label={t('changePlayer')}
          onPress={() => session.leave(visit)}
        >
          <ArrowLeft />
          <Picture name={visit.isGuest ? 'waving-hand-medium' : picture} />
          <span>{visit.isGuest ? t('helloGuest') : t('hello', { name })}</span>
        </Button>
        <h1 class="unseen">{t('pickBook')}</h1>
        <div class="books">
          <div class="beside before" aria-hidden="true">
            <Picture name="teddy-bear" />
            <span class="spines">
              <i />
              <i />
              <i />
            </span>
            <Picture name="potted-plant" />
          </div>
          {games.map((game) => (
            <Book key={game.id} game={game} onPress={() => open(game)} />
          ))}
          <div class="beside after" aria-hidden="true">
            <Picture name="abacus" />
            <span class="spines">
              <i />
              <i />
              <i />
            </span>
            <Picture name="rocket" />
          </div>
        </div>
        <div class="plank" />
        <div class="under-shelf" data-on-request hidden={visit instanceof ClassVisit}>
          <TimeLeft clock={visit.clock} />
          {assignment && !('focus' in assignment) ? (
            <Button
              class="level"
              look="sun"
              data-on-request
              aria-label={translator(stickerMessages)('setWork')}
              onPress={changeLevel}
            >
              <Picture name="clipboard" />
              <span>
                {gradeName(grade)} <small>{translator(stickerMessages)('setWork')}</small>
              </span>
            </Button>
          ) : (
            <LevelButton grade={grade} focus={assignment?.focus ?? focus} onPress={changeLevel} />
          )}
          <div class="today-place">
            {parts && !(visit instanceof ClassVisit) && (
              <parts.TodayButton visit={visit} onPress={() => setPractising(true)} />
            )}
          </div>
          {withBooks && (
            <Button
              class="to-books"
              look="blue"
              aria-label={t('storyBooks')}
              onPress={() => navigation.show({ name: 'books', visit, game: withBooks, book: null })}
            >
              <Picture name="open-book" />
              <span>{t('storyBooks')}</span>
            </Button>
          )}
          <Button
            class="to-stickers"
            look="berry"
            aria-label={t('stickers')}
            onPress={() => navigation.show({ name: 'stickers', visit })}
          >
            <Picture name="glowing-star" />
            <span>{t('stickers')}</span>
            <b>{earned}</b>
          </Button>
        </div>
      </main>
      {isPractising && parts && <parts.TodaysPractice visit={visit} onDone={() => setPractising(false)} />}
    </>
  )
}
