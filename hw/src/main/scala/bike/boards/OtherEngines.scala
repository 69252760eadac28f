package bike.boards

import bike.Elaboration
import bike.cores.RingCoreConfig
import bike.fabric.Fabric
import bike.inverter.{DivstepConfig, FermatConfig}
import bike.kem.Parameters.{Level1, Level5}
import bike.multiplier.{LaneMultiplierConfig, PwpConfig}
import bike.shell.Accelerator

import java.nio.file.{Files, Path}

/** The `ring` accelerator with the engines that no committed configuration has. `make test-engines`
  * runs the driver on each.
  */
object OtherEngines {
  private val cores = Seq(
    "fermat-psa" -> RingCoreConfig(
      FermatConfig.small(Level5.r, Fabric.Portable),
      LaneMultiplierConfig(Level5.r, Level5.t, lanes = 18)
    ),
    // PWP serves one r.
    "fast-pwp" -> RingCoreConfig(
      DivstepConfig.fast(Level1.r, Fabric.Portable),
      PwpConfig(Level1.r, Level1.t)
    )
  )

  /** Writes each design, and the file of arguments by which `bike-sim` takes it. Runs in `hw/`. */
  def main(arguments: Array[String]): Unit = for ((name, core) <- cores) {
    val directory = Files.createDirectories(Path.of("target", "engines"))
    val verilog = Elaboration.verilog(name, new Accelerator(Configurations.ring.copy(core = core)))
    Files.writeString(directory.resolve(s"$name.v"), verilog)
    Files.writeString(directory.resolve(s"$name.f"), s"$name.v\n")
  }
}
