import { expect, test } from 'vitest'
import { badDay } from '../driver/hosts-apart/bad-day.ts'
import { whyNoNamespaces } from '../driver/hosts-apart/namespaces.ts'

const reason = whyNoNamespaces()
if (reason) console.warn(`A class on separate hosts is not tested: ${reason}.`)

test.skipIf(reason && !process.env.PLAYSHELF_NO_SKIPS)(
  'through partitions, lost packets, wrong clocks, 50 kills and a new address, every answer counts once everywhere',
  async () => {
    expect(reason).toBeNull()
    const day = await badDay(1)
    console.log(day)
    expect(day).toMatchObject({ kills: 50, lost: 0, doubled: 0, disagreements: [], faults: [] })
    for (const count of [day.partitions, day.packetsLost, day.acknowledged]) expect(count).toBeGreaterThan(5)
  },
  600_000,
)
