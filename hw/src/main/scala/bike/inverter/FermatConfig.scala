package bike.inverter

import bike.fabric.Fabric
import spinal.core._

/** The knobs of the Fermat inverter, which are those of Galimberti, Montanaro and Zoni.
  *
  * It needs a prime r. For any other it may call an invertible element not invertible, but it never
  * returns a wrong inverse.
  *
  * @param wordBits
  *   the width of the streams and of each RAM.
  * @param exponentLanes
  *   the coefficients that an exponentiation moves per cycle. Each lane has a RAM of its own.
  * @param karatsubaDepth
  *   Karatsuba levels above the word: Comba's loop works on blocks of 2^depth words. Each level
  *   triples the multiplier, doubles its RAMs and quarters its cycles.
  */
final case class FermatConfig(
    maxR: Int,
    wordBits: Int = 64,
    exponentLanes: Int,
    karatsubaDepth: Int,
    fabric: Fabric = Fabric.Portable
) extends InverterConfig {
  InverterConfig.validate(this)
  require(
    exponentLanes >= 1 && wordBits % exponentLanes == 0,
    s"the exponentiation lanes ($exponentLanes) must divide the word width ($wordBits)"
  )
  require(karatsubaDepth >= 1, s"the Karatsuba depth must be at least 1, not $karatsubaDepth")
  require(
    karatsubaDepth + log2Up(wordBits) <= log2Up(FermatConfig.MaxBlockBits),
    s"$wordBits-bit words at Karatsuba depth $karatsubaDepth make blocks of over " +
      s"${FermatConfig.MaxBlockBits} bits, whose multiplier fits no FPGA"
  )

  override def build(): Inverter = new FermatInverter(this)

  private[inverter] val blockWords = 1 << karatsubaDepth
  private[inverter] val blockBits = blockWords * wordBits
  private[inverter] val blocks = (maxR / blockBits + 1) max 2

  /** Holds r, and so the position of any coefficient. */
  private[inverter] def positionType: UInt = UInt(log2Up(maxR + 1) bits)
  private[inverter] def blockAddressType: UInt = UInt(log2Up(blocks) bits)
  private[inverter] def wordAddressType: UInt = UInt(log2Up(blocks) + karatsubaDepth bits)

  /** The address of the word that holds a coefficient. */
  private[inverter] def addressOf(position: UInt): UInt =
    position.resize(wordAddressType.getWidth + log2Up(wordBits)) >> log2Up(wordBits)

  /** The place of a coefficient in that word. */
  private[inverter] def offsetOf(position: UInt): UInt = position.resize(log2Up(wordBits))
}

/** docs/hardware/figures.md has the cycles and areas of these sizes. */
object FermatConfig {
  private val MaxBlockBits = 4096

  def small(maxR: Int, fabric: Fabric): FermatConfig =
    FermatConfig(maxR, exponentLanes = 4, karatsubaDepth = 2, fabric = fabric)

  def large(maxR: Int, fabric: Fabric): FermatConfig =
    FermatConfig(maxR, exponentLanes = 32, karatsubaDepth = 4, fabric = fabric)
}
