import { beforeEach } from 'vitest'
import { testHub } from './driver/class-server.ts'
import { serverContract } from './driver/server-contract.ts'

let hub
beforeEach(async () => void (hub = await testHub()))

serverContract(() => ({ address: hub.address, admin: hub.admin }))
