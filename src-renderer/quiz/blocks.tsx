import { Fragment } from 'preact'
import { spokenBlocks, type Block } from '#shared/learning/questions/blocks.ts'
import { language } from '#ui/language.ts'
import { FigureView } from './figures/figure-view.tsx'
import { Illustration } from './illustration.tsx'
import { Typeset } from './typeset.tsx'

function BlockView({ block }: { block: Block }) {
  if (block.kind === 'sound' || block.kind === 'manipulative') return null
  if (block.kind === 'illustration') return <Illustration name={block.name} />
  return block.kind === 'figure' ? <FigureView figure={block.figure} /> : <Typeset text={block.text} />
}

/** A hint or a step, in one line. */
export function Blocks({ blocks }: { blocks: readonly Block[] }) {
  return (
    <span>
      {blocks.map((block, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <BlockView block={block} />
        </Fragment>
      ))}
    </span>
  )
}

export const blocksInWords = (blocks: readonly Block[]) => spokenBlocks(blocks, language.value)
