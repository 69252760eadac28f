package bike.lanes

import bike.fabric.Fabric
import spinal.core._

/** How an array is laid out on its chip. This never changes a result.
  *
  * @param relayed
  *   registers follow the lanes' memories, and each cluster of lanes has its own copy of all that
  *   the lanes share. A sweep takes a few cycles more, and no wire has to reach the whole array
  * @param dsps
  *   the lanes shift by multiplying, which takes a DSP block for each 24 bits and halves their LUTs
  * @param ultraLanes
  *   how many lanes keep their elements in UltraRAM
  */
final case class Layout(relayed: Boolean = false, dsps: Boolean = false, ultraLanes: Int = 0)

/** The size of a [[LaneArray]].
  *
  * @param maxR
  *   the longest ring; the ring of a job is chosen at run time
  * @param lanes
  *   positions handled at once. Each lane holds its own copy of the dense operands
  * @param wordBits
  *   coefficients that a lane delivers per cycle. At 64, one BRAM36 is exactly as wide
  * @param rows
  *   rows of the position table; a row has one position for each lane
  * @param counterBits
  *   1 for products alone. With more, the array also counts for the decoder
  * @param countsInRows
  *   a list that counts may have several rows. If not, only products need a memory for their sums
  */
final case class LanesConfig(
    maxR: Int,
    lanes: Int,
    wordBits: Int,
    rows: Int,
    counterBits: Int,
    countsInRows: Boolean = true,
    layout: Layout = Layout(),
    fabric: Fabric = Fabric.Portable
) {
  require(wordBits >= 2 && isPow2(wordBits), s"wordBits is $wordBits, not a power of two above 1")
  require(!layout.dsps || wordBits >= 32, "lanes that shift in DSPs need words of 32 bits or more")
  require(lanes >= 1, s"there must be at least one lane, not $lanes")
  require(rows >= 1, "the position table must hold at least one position")
  require(counterBits >= 1, s"counterBits must be at least 1, not $counterBits")
  require(maxR >= minR, s"with $wordBits-bit words, maxR must be at least $minR, not $maxR")

  /** Three words: a word's sum must be back in memory before the next row reads it. */
  def minR: Int = 2 * wordBits + 1

  def counts: Boolean = counterBits > 1
  def keptPlanes: Int = if (countsInRows) counterBits else 1

  /** The registers that `layout` adds before the lanes, and again behind their memories. */
  def relays: Int = if (layout.relayed) 1 else 0
  def maxWords: Int = (maxR + wordBits - 1) / wordBits

  /** An array that counts stores each position twice, once for each direction of rotation. */
  def tableDepth: Int = if (counts) 2 * rows else rows

  def shiftBits: Int = log2Up(wordBits)
  def indexBits: Int = log2Up(maxWords + 1)
  def offsetBits: Int = indexBits + shiftBits
  def positionBits: Int = offsetBits + 1
  def rowBits: Int = log2Up(rows) max 1
  def tableBits: Int = log2Up(tableDepth) max 1
  def weightBits: Int = log2Up(rows * lanes + 1)
}

object LanesConfig {

  /** The rows that a list of `weight` positions fills. */
  def rowsFor(weight: Int, lanes: Int): Int = {
    require(lanes >= 1, s"there must be at least one lane, not $lanes")
    (weight + lanes - 1) / lanes
  }
}
