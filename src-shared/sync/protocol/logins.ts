// A class's database and logins all follow from one secret, which opens the server to it and none of its documents.
import { hex } from '@scure/base'
import type { Login } from '../network.ts'
import { derive } from '../sealed/sealing.ts'

export const SECRET_BYTES = 16

export const databaseOf = (secret: string) =>
  `playshelf-${hex.encode(derive(hex.decode(secret), 'database', 8))}`

/** A device's is its seat, a number from 1 that is never given out twice. The door is for asking to join. */
export const loginOf = (secret: string, who: 'teacher' | 'door' | number): Login => ({
  name: `${databaseOf(secret)}-${who}`,
  password: hex.encode(derive(hex.decode(secret), `password of ${who}`, SECRET_BYTES)),
})
