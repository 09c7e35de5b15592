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

async function creationsByGame(area: AreaState): Promise<Map<string, Creations>> {
  const byGame = new Map<string, Creations>()
  for (const { id, creations } of area.services.games)
    if (creations) byGame.set(id, await withMessages(creations()))
  return byGame
}

/** Reading an offer runs its proof, so a pupil's are read again only when that pupil has changed. */
function useOffers(area: AreaState, classId: string) {
  const [looked, setLooked] = useState<{ offers: Offer[]; byGame: Map<string, Creations> } | null>(null)
  useEffect(() => {
    const byMaker = new Map<string, Offer[]>()
    async function look(changed: readonly string[] | null): Promise<void> {
      const byGame = await creationsByGame(area)
      for (const pupil of area.pupils.peek()) {
        const maker = pupil.id
        if (pupil.classId !== classId || (changed && !idsOf(pupil).some((id) => changed.includes(id))))
          continue
        const { games } = await area.call('loadPlayer', { id: maker })
        byMaker.set(
          maker,
          [...byGame].flatMap(([game, { offeredIn }]) =>
            offeredIn(games[game] ?? []).map((code) => ({ game, code, maker })),
          ),
        )
      }
      setLooked({ byGame, offers: [...byMaker.values()].flat() })
    }
    area.run(() => look(null))
    return area.services.onChange(
      ({ isFromElsewhere, players }) =>
        isFromElsewhere && !area.lock.isLocked.peek() && area.run(() => look(players)),
    )
  }, [])
  return looked
}

function ClassShelf({ area, classId }: { area: AreaState; classId: string }) {
  const looked = useOffers(area, classId)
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
