package bike.kem

import bike.fabric.Fabric
import bike.inverter.{DivstepConfig, InverterConfig}
import bike.lanes.LanesConfig
import bike.protocol.{Kind, Protocol}
import bike.shell.{Core, CoreConfig}
import spinal.core.log2Up

/** A ring length with the weights of a key's half and of an error. A core takes any up to its own. */
final case class Parameters(r: Int, d: Int, t: Int)

object Parameters {
  val Level1: Parameters = Parameters(r = 12323, d = 71, t = 134)
  val Level3: Parameters = Parameters(r = 24659, d = 103, t = 199)
  val Level5: Parameters = Parameters(r = 40973, d = 137, t = 264)
}

/** The size of a [[KemCore]].
  *
  * @param lanes
  *   sets the time of decapsulation: 27 sweeps of ceil(d / lanes) rows
  * @param inverter
  *   sets the time of key generation
  */
final case class KemConfig(
    largest: Parameters,
    lanes: Int,
    inverter: InverterConfig,
    fabric: Fabric = Fabric.Portable
) extends CoreConfig {
  require(largest.d >= 1 && largest.d <= largest.r, s"d must be from 1 to r, not ${largest.d}")
  require(largest.t >= 1 && largest.t <= 2 * largest.r, s"t must be from 1 to 2r, not ${largest.t}")
  require(inverter.maxR >= largest.r, s"the inverter stops at r = ${inverter.maxR}")
  require(
    inverter.wordBits == Protocol.WordBits,
    s"the inverter must stream ${Protocol.WordBits}-bit words, not ${inverter.wordBits}-bit ones"
  )

  /** The table holds h0's positions and then h1's, or else an error's. */
  private[kem] val keyRows = LanesConfig.rowsFor(largest.d, lanes)

  private[kem] val array = LanesConfig(
    largest.r,
    lanes,
    Protocol.WordBits,
    rows = (2 * keyRows) max LanesConfig.rowsFor(largest.t, lanes),
    // A threshold saturates at all ones, where no counter may be even gray.
    counterBits = log2Up(largest.d + Threshold.GrayMargin + 2)
  )

  override def kinds: Set[Kind] = Kind.all.toSet
  override def minR: Int = array.minR
  override def maxR: Int = largest.r
  override def maxD: Int = largest.d
  override def maxT: Int = largest.t
  override def build(): Core = new KemCore(this)
}

/** The three sizes of docs/hardware/figures.md. Their lane counts nearly divide level 1's d. */
object KemConfig {
  def small(largest: Parameters, fabric: Fabric = Fabric.Portable): KemConfig =
    KemConfig(largest, lanes = 3, DivstepConfig.small(largest.r, fabric), fabric)

  def medium(largest: Parameters, fabric: Fabric = Fabric.Portable): KemConfig =
    KemConfig(largest, lanes = 24, DivstepConfig.medium(largest.r, fabric), fabric)

  def large(largest: Parameters, fabric: Fabric = Fabric.Portable): KemConfig =
    KemConfig(largest, lanes = 71, DivstepConfig.large(largest.r, fabric), fabric)
}
