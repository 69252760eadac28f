package bike

import spinal.core._

/** The SpinalHDL settings of everything that we generate, simulate or measure. */
object Elaboration {

  /** Gives the same Verilog from run to run, so that it can be committed and compared: no date, no
    * commit hash and no line numbers. Reset is synchronous and active high.
    */
  def config(targetDirectory: String): SpinalConfig = SpinalConfig(
    targetDirectory = targetDirectory,
    defaultConfigForClockDomains = ClockDomainConfig(resetKind = SYNC),
    headerWithDate = false,
    headerWithRepoHash = false,
    nameWhenByFile = false,
    bitVectorWidthMax = 1 << 17
  )
}
