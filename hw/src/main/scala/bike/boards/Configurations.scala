package bike.boards

import bike.fabric.Fabric
import bike.inverter.DivstepConfig
import bike.multiplier.LaneMultiplierConfig
import bike.shell.{RingCoreConfig, ShellConfig}

/** The accelerators whose Verilog is committed under `hw/generated`. Each serves all three levels
  * and uses no vendor primitive.
  */
object Configurations {

  /** The parameters of level 5. */
  private val MaxR = 40973
  private val MaxT = 264

  private val ringCore = RingCoreConfig(
    DivstepConfig.medium(MaxR, Fabric.Portable),
    LaneMultiplierConfig(MaxR, MaxT, lanes = 4)
  )

  /** The bus of the XDMA IP on an Artix-7 with four lanes of PCIe 2.0. */
  private val ring = ShellConfig(busBits = 128, bankBytes = 32768, clockKhz = 125000, ringCore)

  /** By the name of their file, which is also `bike-sim`'s name for them. */
  val all: Seq[(String, ShellConfig)] = Seq("ring" -> ring)
}
