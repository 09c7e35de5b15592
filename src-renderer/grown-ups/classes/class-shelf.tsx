// What pupils have made and offered to their class. Nothing reaches the others until a teacher has looked at it.
import './class-shelf.css'
import { Check, LibraryBig, X } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import type { Creations } from '#engine/game.ts'
import { SHELF_LIMITS, type ShelfEntry } from '#shared/documents/class-shelf.ts'
import { idsOf } from '#shared/documents/player-documents.ts'
import { fullName } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { translator, withMessages } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Dialog } from '../area/dialog.tsx'
import { shelfMessages } from '../area/messages.ts'

const t = translator(shelfMessages)

type Offer = Omit<ShelfEntry, 'isShown'>

interface Looked {
  offers: Offer[]
  byGame: Map<string, Creations>
}

async function lookAt(area: AreaState, classId: string): Promise<Looked> {
  const byGame = new Map<string, Creations>()
  for (const { id, creations } of area.services.games)
    if (creations) byGame.set(id, await withMessages(creations()))
  const offers = (await area.call('loadClass', { classId })).flatMap(({ id: maker, games }) =>
    [...byGame].flatMap(([game, { offeredIn }]) =>
      offeredIn(games[game] ?? []).map((code) => ({ game, code, maker })),
    ),
  )
  return { offers, byGame }
}

function ClassShelf({ area, classId }: { area: AreaState; classId: string }) {
  const [looked, setLooked] = useState<Looked | null>(null)
  useEffect(() => {
    const look = () => area.run(async () => setLooked(await lookAt(area, classId)))
    look()
    return area.services.onChange(
      ({ isFromElsewhere }) => isFromElsewhere && !area.lock.isLocked.peek() && look(),
    )
  }, [])
  const { shelf = [] } = area.classes.value.find(({ id }) => id === classId) ?? {}
  const makerOf = ({ maker }: Offer) => area.pupils.value.find((pupil) => idsOf(pupil).includes(maker))
  const waiting = looked?.offers.filter(({ code }) => !shelf.some((entry) => entry.code === code)) ?? []
  const decide = (offer: Offer, isShown: boolean) => () =>
    area.change(() => area.call('shelve', { classId, entry: { ...offer, isShown } }))

  function list(title: 'waiting' | 'shown' | 'passedOver', all: readonly Offer[]) {
    const offers = all.filter(makerOf)
    if (offers.length === 0 && title !== 'waiting') return null
    return (
      <section aria-label={t(title)}>
        <h3>{t(title)}</h3>
        {offers.length === 0 && <p>{t('noneWaiting')}</p>}
        <ul class="class-shelf">
          {offers.map((offer) => {
            const [Preview, maker] = [looked?.byGame.get(offer.game)?.Preview, makerOf(offer)]
            return (
              <li key={offer.code} class="panel">
                {Preview && <Preview code={offer.code} />}
                <p>{maker && fullName(maker)}</p>
                <div class="tools">
                  {title !== 'shown' && (
                    <Button look="green" onPress={decide(offer, true)}>
                      <Check /> {t('approve')}
                    </Button>
                  )}
                  {title !== 'passedOver' && (
                    <Button onPress={decide(offer, false)}>
                      <X /> {t(title === 'shown' ? 'takeOff' : 'passOver')}
                    </Button>
                  )}
                </div>
              </li>
            )
          })}
        </ul>
      </section>
    )
  }

  return (
    <Dialog area={area} title={t('title')}>
      <p>{t('about', { most: SHELF_LIMITS.shown })}</p>
      {looked && list('waiting', waiting)}
      {list('shown', shelf.filter(({ isShown }) => isShown).toReversed())}
      {list('passedOver', shelf.filter(({ isShown }) => !isShown).toReversed())}
    </Dialog>
  )
}

export function ClassShelfButton(props: { area: AreaState; classId: string }) {
  return (
    <Button aria-label={t('title')} onPress={() => props.area.open(<ClassShelf {...props} />)}>
      <LibraryBig /> <span>{t('title')}</span>
    </Button>
  )
}
