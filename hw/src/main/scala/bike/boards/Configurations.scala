package bike.boards

import bike.fabric.Fabric
import bike.inverter.DivstepConfig
import bike.kem.KemConfig
import bike.kem.Parameters.Level5
import bike.multiplier.LaneMultiplierConfig
import bike.shell.{RingCoreConfig, ShellConfig}

/** The accelerators whose Verilog is committed under `hw/generated`. Each serves all three levels
  * and uses no vendor primitive.
  */
object Configurations {
  private val ringCore = RingCoreConfig(
    DivstepConfig.medium(Level5.r, Fabric.Portable),
    LaneMultiplierConfig(Level5.r, Level5.t, lanes = 4)
  )

  /** On the bus of the XDMA IP in an Artix-7 with four lanes of PCIe 2.0. */
  val ring: ShellConfig = ShellConfig(busBits = 128, bankBytes = 32768, clockKhz = 125000, ringCore)

  val kem: ShellConfig = ring.copy(core = KemConfig.medium(Level5))

  val kemDual: ShellConfig = ring.copy(busBits = 64, core = KemConfig.small(Level5), cores = 2)

  /** By the name of their file, which is also `bike-sim`'s name for them. */
  val all: Seq[(String, ShellConfig)] = Seq("ring" -> ring, "kem" -> kem, "kem-dual" -> kemDual)
}
