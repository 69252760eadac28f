package bike.kem

import bike.cores.{Core, CoreConfig}
import bike.fabric.Fabric
import bike.inverter.{DivstepConfig, InverterConfig}
import bike.lanes.{LanesConfig, Layout}
import bike.protocol.{Kind, Protocol}
import spinal.core.log2Up

/** A ring length with the weights of a key's half and of an error. A core takes any up to its own. */
final case class Parameters(r: Int, d: Int, t: Int)

object Parameters {
  val Level1: Parameters = Parameters(r = 12323, d = 71, t = 134)
  val Level3: Parameters = Parameters(r = 24659, d = 103, t = 199)
  val Level5: Parameters = Parameters(r = 40973, d = 137, t = 264)

  val byLevel: Map[Int, Parameters] = Map(1 -> Level1, 3 -> Level3, 5 -> Level5)
}

/** What makes a [[KemCore]] a tile: it has no hash unit, and several jobs are in it at once.
  *
  * @param decoders
  *   arrays of lanes. They share one inverter
  * @param groupSize
  *   the most keys that one inversion serves
  * @param wordBits
  *   the width of the lanes, the workers and the inverter
  */
final case class Tile(decoders: Int, groupSize: Int, wordBits: Int = Protocol.WordBits) {
  require(decoders >= 1, "a tile needs a decoder")
  require(wordBits >= Protocol.WordBits, s"a tile's words cannot be as narrow as $wordBits bits")
  require(
    groupSize >= 2 && groupSize <= KeyTree.MaxKeys,
    s"a group has from 2 to ${KeyTree.MaxKeys} keys, not $groupSize"
  )
}

object Tile {

  /** One is loaded, unloaded or wiped while the other's job is swept. */
  val WorkersPerDecoder = 2

  val kinds: Set[Kind] =
    Set(Kind.Invert, Kind.Multiply, Kind.Decode, Kind.DecodeV5_2, Kind.PublicKey)
}

/** The size of a [[KemCore]].
  *
  * @param lanes
  *   sets the time of decapsulation: 27 sweeps of ceil(d / lanes) rows
  * @param inverter
  *   sets the time of key generation
  * @param layout
  *   of each decoder's lanes
  * @param withV52
  *   adds the jobs of BIKE v5.2
  */
final case class KemConfig(
    largest: Parameters,
    lanes: Int,
    inverter: InverterConfig,
    fabric: Fabric = Fabric.Portable,
    tile: Option[Tile] = None,
    layout: Layout = Layout(),
    withV52: Boolean = false
) extends CoreConfig {
  require(largest.d >= 1 && largest.d <= largest.r, s"d must be from 1 to r, not ${largest.d}")
  require(largest.t >= 1 && largest.t <= 2 * largest.r, s"t must be from 1 to 2r, not ${largest.t}")
  require(inverter.maxR >= largest.r, s"the inverter stops at r = ${inverter.maxR}")

  private val wordBits = tile.fold(Protocol.WordBits)(_.wordBits)
  require(
    inverter.wordBits == wordBits,
    s"the inverter must stream $wordBits-bit words, not ${inverter.wordBits}-bit ones"
  )

  /** The table holds h0's positions and then h1's, or else an error's. */
  private[kem] val keyRows = LanesConfig.rowsFor(largest.d, lanes)

  private[kem] val array = LanesConfig(
    largest.r,
    lanes,
    wordBits,
    rows = (2 * keyRows) max LanesConfig.rowsFor(largest.t, lanes),
    // A threshold saturates at all ones, where no counter may be even gray.
    counterBits = log2Up(largest.d + Threshold.GrayMargin + 2),
    countsInRows = keyRows > 1,
    layout,
    fabric
  )

  private[kem] val isTile = tile.nonEmpty
  private[kem] val hashes = !isTile
  val decoders: Int = tile.fold(1)(_.decoders)
  private[kem] val workers = if (isTile) decoders * Tile.WorkersPerDecoder else 1
  private[kem] val maxRange = 2 * largest.r
  private[kem] val maxDraws = largest.t max largest.d max 2

  override def ports: Int = workers
  override def groupSize: Int = tile.fold(1)(_.groupSize)
  override def groupRings: Seq[Int] = (Parameters.byLevel.values.toSeq :+ largest)
    .map(_.r)
    .distinct
    .filter(r => r <= maxR && r > maxD && KemConfig.invertsOddWeights(r))

  override def kinds: Set[Kind] =
    (if (isTile) Tile.kinds else Kind.all.toSet - Kind.PublicKey).filter(withV52 || !_.isV52)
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

  /** A lane in DSPs for each position of a key, a divstep inverter of `steps` steps a sweep, and
    * v5.2.
    */
  def tile(largest: Parameters, tile: Tile, steps: Int, fabric: Fabric): KemConfig = KemConfig(
    largest,
    largest.d,
    DivstepConfig(largest.r, tile.wordBits, stepsPerSweep = steps, fabric = fabric),
    fabric,
    Some(tile),
    Layout(relayed = true, dsps = true),
    withV52 = true
  )

  /** Whether 2 has order r - 1 modulo r. Then x^r + 1 has only two factors, and every element of odd
    * weight below r has an inverse.
    */
  private def invertsOddWeights(r: Int): Boolean =
    Iterator.iterate(2)(_ * 2 % r).take(r).indexOf(1) == r - 2
}
