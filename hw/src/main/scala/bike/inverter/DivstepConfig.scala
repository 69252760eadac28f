package bike.inverter

import bike.fabric.Fabric
import spinal.core._

/** The knobs of the divstep inverter, with Racing BIKE's letters. An inversion takes a little over
  * 3r² / (b·s) cycles, in a little over b·s LUTs on Xilinx and twice that elsewhere.
  *
  * @param wordBits
  *   b, the coefficients of each polynomial that pass per cycle.
  * @param stepsPerSweep
  *   s, the divsteps applied in one pass over the memory.
  * @param controlStepsPerCycle
  *   d, the divsteps decided per cycle. Each costs s LUTs and lengthens the longest path. Sweeps
  *   wait for their decisions unless d is at least about b·s / r.
  * @param stepsPerStage
  *   u, the divsteps between pipeline registers: u LUTs in a row, and 2·b·s / u flip-flops.
  */
final case class DivstepConfig(
    maxR: Int,
    wordBits: Int = 64,
    stepsPerSweep: Int,
    controlStepsPerCycle: Int = 1,
    stepsPerStage: Int = 4,
    fabric: Fabric = Fabric.Portable
) extends InverterConfig {
  InverterConfig.validate(this)
  require(stepsPerSweep >= 1, s"a sweep needs at least one step, not $stepsPerSweep")
  require(
    wordBits.toLong * stepsPerSweep <= DivstepConfig.MaxLuts,
    s"$stepsPerSweep steps on $wordBits-bit words take over ${DivstepConfig.MaxLuts} LUTs, " +
      "which fit no FPGA"
  )
  require(stepsPerStage >= 1, s"a pipeline stage needs at least one step, not $stepsPerStage")
  require(
    controlStepsPerCycle >= 1 && stepsPerSweep % controlStepsPerCycle == 0,
    s"the control steps per cycle ($controlStepsPerCycle) must divide the steps per sweep " +
      s"($stepsPerSweep)"
  )

  override def build(): Inverter = new DivstepInverter(this)

  /** How many words a sweep moves the coefficients down, rounded up. Each word that it writes
    * depends on this many after it, and the inverse ends up this far from address 0.
    */
  private[inverter] val spillWords = (stepsPerSweep + wordBits - 1) / wordBits

  private[inverter] val stages = (stepsPerSweep + stepsPerStage - 1) / stepsPerStage

  /** Cycles from a read address to its word at the pipeline's input: the RAM, then a register. */
  private[inverter] val fetchCycles = 2

  /** Cycles from reading an address to writing it back. */
  private[inverter] val loopCycles = fetchCycles + stages + spillWords + 1

  /** Loading and wiping go at least to this address, so that the pipeline has time to empty. */
  private[inverter] val minLastAddress = loopCycles + 2

  private[inverter] val memoryWords =
    ((2 * maxR / wordBits + 2 * spillWords) max minLastAddress) + 1

  private[inverter] def addressType: UInt = UInt(log2Up(memoryWords) bits)

  /** Holds any count of steps, and so any value of delta. */
  private[inverter] def stepCountType: SInt = SInt(log2Up(2 * maxR + stepsPerSweep + 2) + 1 bits)

  /** The address of the word that holds a coefficient. */
  private[inverter] def addressOf(position: UInt): UInt =
    (position.resize(addressType.getWidth + log2Up(wordBits)) >> log2Up(wordBits))
}

/** docs/hardware/figures.md has the cycles and areas of these sizes. */
object DivstepConfig {
  private val MaxLuts = 4000000

  def small(maxR: Int, fabric: Fabric): DivstepConfig =
    DivstepConfig(maxR, stepsPerSweep = 34, fabric = fabric)

  def medium(maxR: Int, fabric: Fabric): DivstepConfig =
    DivstepConfig(maxR, stepsPerSweep = 104, fabric = fabric)

  def large(maxR: Int, fabric: Fabric): DivstepConfig =
    DivstepConfig(maxR, stepsPerSweep = 384, controlStepsPerCycle = 2, fabric = fabric)

  def fast(maxR: Int, fabric: Fabric): DivstepConfig =
    DivstepConfig(maxR, stepsPerSweep = 576, controlStepsPerCycle = 3, fabric = fabric)
}
