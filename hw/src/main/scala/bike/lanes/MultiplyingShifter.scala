package bike.lanes

import spinal.core._
import spinal.lib._

/** Shifts right by 0 to 15 in two cycles, with plain products that synthesis puts into DSP blocks.
  *
  * Bit j + shift of `input` is bit j + 15 of input · 2^(15 - shift). A block multiplies 24 bits of
  * the input, so its product overlaps each neighbour's by 15. The even blocks go first, and the odd
  * ones add those overlaps a cycle later. No two terms ever have a bit in one place, so nothing
  * carries. The few bits at either end that would need a block of their own go through LUTs.
  *
  * {{{
  * input     | 3 |   24: even   |   24: odd    |   24: even   | 4 |      for a window of 64 bits
  * }}}
  *
  * @param shift
  *   comes a cycle before its input, as does `enabled`
  */
private[lanes] class MultiplyingShifter(input: Bits, shift: UInt, enabled: Bool) extends Area {
  import MultiplyingShifter._

  private val windowBits = widthOf(input) - Reach
  private val blocks = (widthOf(input) - MostEdgeBits + ChunkBits - 1) / ChunkBits
  private val lowEdge = ((widthOf(input) - blocks * ChunkBits).max(0) + 1) / 2
  private val starts = Seq.tabulate(blocks)(lowEdge + _ * ChunkBits)
  private val edges = (0 until lowEdge) ++ (starts.last + ChunkBits until widthOf(input))
  private val (evenStarts, oddStarts) = starts.partition(starts.indexOf(_) % 2 == 0)
  require(edges.isEmpty || blocks % 2 == 1, "only an even block can add an edge")

  private def chunk(start: Int) = (input >> start).resize(ChunkBits min widthOf(input) - start)

  private def block(chunk: Bits, factor: Bits, addend: Bits): Bits =
    RegNext((chunk.asUInt * factor.asUInt).resize(ProductBits) + addend.asUInt).asBits

  /** `base`, with each part at its start. */
  private def overlaid(base: Bits, starts: Seq[Int], parts: Seq[Bits]): Bits = {
    val whole = CombInit(base).allowOverride()
    for ((start, part) <- starts.zip(parts)) whole(start, ProductBits bits) := part
    whole
  }

  private val zeros = B(0, starts.last + ProductBits bits)

  val factor = RegNext((B(1 << Reach) |>> shift.resize(ShiftBits)).andMask(enabled))
  val ofEdges = CombInit(zeros).allowOverride()
  for (bit <- Reach until Reach + windowBits) {
    val sources = edges.filter(edge => edge <= bit && bit - edge <= Reach)
    if (sources.nonEmpty) ofEdges(bit) := sources.map(edge => input(edge) && factor(bit - edge)).orR
  }

  val even = evenStarts.map(start => block(chunk(start), factor, ofEdges(start, ProductBits bits)))
  val ofEven = overlaid(zeros, evenStarts, even)

  val laterFactor = RegNext(factor)
  val odd = oddStarts.map { start =>
    block(RegNext(chunk(start)), laterFactor, ofEven(start, ProductBits bits))
  }

  val window: Bits = overlaid(RegNext(ofEven), oddStarts, odd)(Reach, windowBits bits)
}

private[lanes] object MultiplyingShifter {
  val ShiftBits = 4
  private val Reach = (1 << ShiftBits) - 1

  /** The unsigned width of the wider factor of a DSP48E1. */
  private val ChunkBits = 24
  private val ProductBits = ChunkBits + Reach
  private val MostEdgeBits = 7
}
