import './level-map.css'
import { useLoaded } from '#ui/use-loaded.ts'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import { MAP_PAGES, type MapPage, type Play } from '../play.ts'
import { PuzzlesPage } from './puzzles-page.tsx'
import { t } from '../hud/words.ts'
import { MountainPage, WorldsPage } from './world-paths.tsx'

const PICTURES: Record<MapPage, PictureName> = {
  worlds: 'world-map',
  mountain: 'snow-capped-mountain',
  puzzles: 'puzzle-piece',
  workshop: 'hammer-and-wrench',
  friends: 'love-letter',
}

function WorkshopPage({ play }: { play: Play }) {
  const code = useLoaded(() => import('../workshop/workshop-page.tsx'))
  return code && <code.WorkshopPage play={play} />
}

function FriendsPage({ play }: { play: Play }) {
  const code = useLoaded(() => import('../sharing/friends-page.tsx'))
  return code && <code.FriendsPage play={play} />
}

const PAGES = {
  worlds: WorldsPage,
  mountain: MountainPage,
  puzzles: PuzzlesPage,
  workshop: WorkshopPage,
  friends: FriendsPage,
}

export function LevelMap({ play }: { play: Play }) {
  const shown = play.page.value
  const Page = PAGES[shown]
  return (
    <nav
      class="sticklets-map"
      data-page={shown}
      aria-label={t('map')}
      aria-busy={play.isWaiting.value}
      inert={play.isWaiting.value}
    >
      <div class="map-page">
        <Page play={play} />
      </div>
      <div class="map-tabs" data-on-request>
        {MAP_PAGES.map((page) => (
          <Button
            key={page}
            look={page === shown ? 'sun' : 'cream'}
            aria-label={t(page)}
            aria-current={page === shown}
            onPress={() => play.showMap(page)}
          >
            <Picture name={PICTURES[page]} /> <span>{t(page)}</span>
          </Button>
        ))}
      </div>
    </nav>
  )
}
