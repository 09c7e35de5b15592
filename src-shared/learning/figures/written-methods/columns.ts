// A calculation set out in columns, as on squared paper.

export interface Columns {
  kind: 'columns'
}
