package bike

import org.scalatest.Tag
import org.scalatest.funsuite.AnyFunSuite
import spinal.core.Component
import spinal.core.sim._

/** Marks a test that only `make test-full` runs: `test("name", LongSweep) { ... }`. */
object LongSweep extends Tag("bike.LongSweep")

/** A suite of simulations. */
abstract class SimSuite extends AnyFunSuite {

  /** Builds a design with Verilator. That takes seconds, so keep the result in a `lazy val` that
    * all its tests share.
    */
  def compile[T <: Component](design: => T): SimCompiled[T] = Simulation.compile(design)
}

/** Builds and runs simulations, for the tests and for the figures. */
object Simulation {
  private val Workspace = "target/sim"

  /** The clock period, in the simulator's time units. */
  val Period = 10

  /** Builds a design with Verilator. With WAVES set in the environment, each run leaves an FST file
    * under `target/sim`.
    */
  def compile[T <: Component](design: => T): SimCompiled[T] = {
    val config = SimConfig
      .withConfig(Elaboration.config(s"$Workspace/rtl"))
      .workspacePath(Workspace)
      .withVerilator
      .addRtl("src/test/verilog/LUT6_2.v")
    (if (sys.env.contains("WAVES")) config.withFstWave else config).compile(design)
  }

  /** Starts the clock and the reset, and runs `body` with a fixed seed. The run fails if it
    * lasts over `maxCycles`.
    */
  def run[T <: Component](compiled: SimCompiled[T], maxCycles: Long)(body: T => Unit): Unit =
    compiled.doSim(seed = 1) { dut =>
      SimTimeout(maxCycles * Period)
      dut.clockDomain.forkStimulus(Period)
      body(dut)
    }

  /** The number of clock cycles since the run began. */
  def cycle: Long = simTime() / Period
}
