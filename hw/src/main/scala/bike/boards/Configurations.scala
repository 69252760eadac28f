package bike.boards

import bike.cores.RingCoreConfig
import bike.fabric.Fabric
import bike.inverter.DivstepConfig
import bike.kem.KemConfig
import bike.kem.Parameters.Level5
import bike.multiplier.LaneMultiplierConfig
import bike.shell.{Accelerator, ShellConfig}
import spinal.core.Component

/** The accelerators whose Verilog is committed under `hw/generated`. None uses a vendor's LUTs, and
  * all but `tile` serve all three levels. `kem` and `tile` have the jobs of v5.2.
  */
object Configurations {

  /** HQC's longest ring, which is longer than any of BIKE's. */
  private val LongestRing = 57637

  private val ringCore = RingCoreConfig(
    DivstepConfig.medium(LongestRing, Fabric.Portable),
    LaneMultiplierConfig(LongestRing, Level5.t, lanes = 4)
  )

  /** On the bus of the XDMA IP in an Artix-7 with four lanes of PCIe 2.0. */
  val ring: ShellConfig =
    ShellConfig(busBits = 128, bankBytes = 32768, clockKhz = 125000, ringCore)

  val kem: ShellConfig = ring.copy(core = KemConfig.medium(Level5).copy(withV52 = true))

  val kemDual: ShellConfig = ring.copy(busBits = 64, core = KemConfig.small(Level5), cores = 2)

  /** The level-1 image of the Artix-7 200T cards, on one clock. */
  val tile: ShellConfig = Cards.find("nitefury-l1", Fabric.Portable).toOption.get.shell

  /** The serial link is slower than even this core, and a small design is quick to route. */
  val ulx3s: ShellConfig = ShellConfig(
    busBits = 64,
    bankBytes = 16384,
    clockKhz = 60000,
    KemConfig(Level5, lanes = 2, DivstepConfig(Level5.r, stepsPerSweep = 16))
  )

  /** The top levels, by the name of their file, which is also that of the image. */
  val all: Seq[(String, () => Component)] = Seq[(String, ShellConfig, ShellConfig => Component)](
    ("ring", ring, new Accelerator(_)),
    ("kem", kem, new Accelerator(_)),
    ("kem-dual", kemDual, new Accelerator(_)),
    ("tile", tile, new Accelerator(_)),
    ("ulx3s", ulx3s, new Ulx3s(_))
  ).map { case (name, config, top) => name -> (() => top(config.copy(image = name))) }
}
