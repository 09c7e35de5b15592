// The class in hand as it is now. It stays up all lesson, and the teacher's orders end when it goes.
import './live.css'
import { useSignal } from '@preact/signals'
import { Eye, Gamepad2, Pause, Play, Projector as ProjectorIcon } from 'lucide-preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Output } from '#shared/contract.ts'
import { NO_ORDERS, type Orders } from '#shared/sync/link-calls.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { AssignmentField } from '../../lists/assignment-picker.tsx'
import { ClassPicker } from '../../area/class-picker.tsx'
import { OutOfReach } from '../share/connection.tsx'
import { useLinkNews } from '../share/following.ts'
import { liveMessages } from '../share/messages.ts'
import { DevicesButton } from '../share/share-button.tsx'
import { GameDialog } from './game-dialog.tsx'
import { Projector } from './projector.tsx'
import { Tiles } from './tiles.tsx'

const t = translator(liveMessages)

function Lesson({ area, id }: { area: AreaState; id: string }) {
  const view = useSignal<Output<'liveView'> | null>(null)
  // This page alone gives them, so it need not wait to hear them back.
  const orders = useSignal(NO_ORDERS)
  useLinkNews(area, async () => (view.value = await area.call('liveView', { id })))
  useLayoutEffect(() => area.lock.keepUp(), [])
  useLayoutEffect(() => () => void (area.isProjecting.value = false), [])

  function order(change: Partial<Orders>): void {
    const before = orders.peek()
    orders.value = { ...before, ...change }
    area.call('orderClass', { id, orders: orders.peek() }).catch((error: unknown) => {
      orders.value = before
      area.services.report(error)
    })
  }

  if (!view.value) return null
  const { tiles } = view.value
  const { isPaused, game } = orders.value
  const [inHand, opened] = [area.inHand.value, area.services.games.find((each) => each.id === game?.id)]
  const eyesOnMe = (
    <Button
      class="eyes-on-me"
      look={isPaused ? 'green' : 'berry'}
      aria-label={t('eyesOnMe')}
      aria-pressed={isPaused}
      onPress={() => order({ isPaused: !isPaused })}
    >
      {isPaused ? <Play /> : <Eye />} {t(isPaused ? 'carryOn' : 'eyesOnMe')}
    </Button>
  )
  if (area.isProjecting.value)
    return (
      <Projector
        area={area}
        id={id}
        total={tiles.reduce((sum, { rightToday }) => sum + rightToday, 0)}
        pupils={tiles.length}
        isPaused={isPaused}
        eyesOnMe={eyesOnMe}
      />
    )

  const tool = (Icon: typeof Eye, name: string, onPress: () => void) => (
    <Button class="live-tool" aria-label={name} onPress={onPress}>
      <Icon /> <span>{name}</span>
    </Button>
  )
  // A device goes to the game once for each serial, also after this app has been restarted.
  const open = (chosen: string) =>
    order({ game: { id: chosen, serial: Math.max(Date.now(), (orders.peek().game?.serial ?? 0) + 1) } })
  return (
    <>
      <div class="tools live-tools">
        <ClassPicker area={area} />
        {inHand && (
          <AssignmentField
            area={area}
            assignment={inHand.assignment}
            otherwise="ownLevel"
            grade={area.pupils.value[0]?.grade ?? '1'}
            onChange={(assignment) => area.change(() => area.call('putClass', { ...inHand, assignment }))}
          />
        )}
        {tool(Gamepad2, t('openGame'), () => area.openLasting(<GameDialog area={area} onChoose={open} />))}
        {tool(ProjectorIcon, t('projector'), () => (area.isProjecting.value = true))}
        <DevicesButton area={area} />
        {eyesOnMe}
      </div>
      <OutOfReach {...view.value} />
      <Tiles area={area} view={view} isPaused={isPaused}>
        {isPaused && (
          <p class="live-order" data-paused role="status">
            <Pause /> {t(view.value.state === 'out-of-reach' ? 'notPaused' : 'paused')}
          </p>
        )}
        {opened && (
          <Button
            class="live-order"
            aria-label={t('endGame', { game: say(opened.title) })}
            onPress={() => order({ game: null })}
          >
            <Gamepad2 /> {t('allPlay', { game: say(opened.title) })} <b>{t('end')}</b>
          </Button>
        )}
      </Tiles>
    </>
  )
}

export function LivePage({ area }: { area: AreaState }) {
  const shared = area.sharedInHand.value
  return shared && <Lesson key={shared.id} area={area} id={shared.id} />
}
