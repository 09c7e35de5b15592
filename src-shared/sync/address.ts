import * as v from 'valibot'

/** A server's, with no login, query or slash at the end. */
export const AddressSchema = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(300),
  v.regex(/^https?:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:\/[\w.~%-]*)*$/i),
  v.transform((address) => address.replace(/\/+$/, '')),
)
