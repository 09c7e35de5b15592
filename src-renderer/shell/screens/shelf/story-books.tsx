import { useLoaded } from '#ui/use-loaded.ts'
import type { Screen } from '../../navigation/screen.ts'
import { useNavigation, useSpeakers, useStation, useVoice } from '../../shell.ts'
import { Room } from './room.tsx'

/** The picture books that a game earns, in the shelf's own room. */
export function StoryBooks({ visit, game, book }: Extract<Screen, { name: 'books' }>) {
  const [navigation, speakers, station, voice] = [useNavigation(), useSpeakers(), useStation(), useVoice()]
  const books = useLoaded(async () => game.books?.())
  return (
    <>
      <Room />
      {books && (
        <books.Bookcase
          saves={visit.savesOf(game.id)}
          areAllOpen={station.overview.value.settings.unlockAll}
          book={book}
          voice={voice}
          play={(sound) => speakers.play(sound)}
          onBack={() => (book ? navigation.open(visit, game) : navigation.show({ name: 'shelf', visit }))}
        />
      )}
    </>
  )
}
