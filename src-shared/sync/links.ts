// All of a station's links. It is loaded only once there is one, or is about to be.
import type { PlayerDocuments } from '../documents/player-documents.ts'
import { JoinedClasses } from './device/joined-classes.ts'
import type { Sitting } from './link-calls.ts'
import type { LinkedStation } from './linked-station.ts'
import { SharedClasses } from './teacher/shared-classes.ts'

export function startLinks(station: LinkedStation) {
  const [shared, joined] = [new SharedClasses(station), new JoinedClasses(station)]
  return {
    handlers: { ...shared.handlers, ...joined.handlers },
    endOrders: () => shared.endOrders(),
    playerChanged(player: PlayerDocuments): void {
      for (const link of [...shared.all, ...joined.all]) link.playerChanged(player)
    },
    async answered(id: string, answer: Sitting['answers'][number]): Promise<void> {
      for (const { presence } of joined.all) await presence.answered(id, answer)
    },
    afterTurn(): void {
      for (const link of joined.all) link.lookAtVisit()
      for (const { follower } of [...shared.all, ...joined.all]) follower.wake()
    },
  }
}

export type Links = ReturnType<typeof startLinks>
