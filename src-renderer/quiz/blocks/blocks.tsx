import './blocks.css'
import { Fragment } from 'preact'
import { spokenBlocks, type Block } from '#shared/learning/questions/blocks.ts'
import { withoutModel } from '#shared/learning/questions/card-flow.ts'
import { language } from '#ui/language.ts'
import { FigureBlock } from './figure-block.tsx'
import { IllustrationBlock } from './illustration-block.tsx'
import { MathBlock } from './math-block.tsx'
import { TextBlock } from './text-block.tsx'

function InLine({ block }: { block: Block }) {
  switch (block.kind) {
    case 'text':
      return <TextBlock text={block.text} />
    case 'math':
      return <MathBlock text={block.text} />
    case 'figure':
      return <FigureBlock figure={block.figure} />
    case 'illustration':
      return <IllustrationBlock name={block.name} />
    default:
      return null
  }
}

/** A hint or a step, in one line. A thing to move needs a panel of its own, and a sound is only heard. */
export function Blocks({ blocks }: { blocks: readonly Block[] }) {
  return (
    <span>
      {withoutModel(blocks).map((block, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <InLine block={block} />
        </Fragment>
      ))}
    </span>
  )
}

export const blocksInWords = (blocks: readonly Block[]) => spokenBlocks(blocks, language.value)
