package bike.figures

import scala.util.Random

import bike.Simulation
import bike.boards.{Card, Cards}
import bike.fabric.Fabric
import bike.kem.{Bike, Job, Jobs, RandomJobs}
import bike.protocol.Registers.Doorbell
import bike.protocol.{BankState, Status}
import bike.shell.{DualClockAccelerator, Frames, Host}
import spinal.core.ClockDomain
import spinal.core.sim._

/** `make throughput`: simulates one image of a card with a full queue, synthesizes it, and prints a
  * line of JSON. docs/hardware/throughput.md has the method.
  */
object Throughput {

  /** A prime, so that no slot and no decoder always gets the same job. */
  private val Decodings = 11

  /** What one DMA call costs the host. */
  private val DmaMicros = 30

  /** CARD and LEVEL in the environment name the image, MHZ and DECODERS may change it, and
    * YOSYS names the executable.
    */
  def main(arguments: Array[String]): Unit = {
    val (name, level) = (sys.env.getOrElse("CARD", ""), sys.env.getOrElse("LEVEL", ""))
    def built(fabric: Fabric) = Cards.find(s"$name-l$level", fabric, sys.env) match {
      case Right(card) => card
      case Left(reason) =>
        Console.err.println(if (name.isEmpty || level.isEmpty) "Set CARD and LEVEL." else reason)
        sys.exit(2)
    }
    val card = built(Fabric.Xilinx)
    val cycles = simulate(built(Fabric.Portable))
    val workshop = new Fit.Workshop(sys.env("YOSYS"), card)
    println(
      s"A decoding takes $cycles cycles. Synthesizing; the reports will be in ${workshop.directory}"
    )
    val (fit, depth) = workshop.measureAndTime()
    println(s"${fit.describe}\nThe deepest path: ${depth.path.describe}")
    println(json(card, cycles, fit, depth))
  }

  def json(card: Card, cycles: Long, fit: Fit, depth: Depth): String = Json(
    "card" -> Json.text(card.name),
    "level" -> card.level.get,
    "engine_mhz" -> card.engineKhz / 1000,
    "cycles_per_job" -> Json("decode" -> cycles),
    "lut_share" -> fit.lutShare,
    "bram_share" -> fit.memoryShare,
    "dsp_share" -> fit.dspShare,
    "logic_ns" -> BigDecimal(depth.picoseconds) / 1000,
    "lut_levels" -> depth.path.luts
  )

  /** The engines' cycles for each decoding, of the two versions in turn. */
  def simulate(card: Card): Long = {
    val source = new Random(1)
    val versions = Seq(Bike.byLevel, Bike.v52ByLevel).map(_(card.level.get))
    // An honest ciphertext decodes to its error, which spares the model the work.
    val pool = Seq.tabulate(Decodings) { index =>
      val bike = versions(index % 2)
      val (key, Some(h)) = bike.complete(RandomJobs.randomKey(bike, source)): @unchecked
      val (e0, e1) = bike.functionH(BigInt(256, source), key.mu)
      new Jobs(bike).decode(key, e0 ^ bike.ring.multiply(h, e1), (e0, e1))
    }
    val design = Simulation.compile(new DualClockAccelerator(card.shell))
    val enginePeriod = BigDecimal(Simulation.Period) * card.link.busKhz / card.engineKhz

    var time = 0.0
    Simulation.run(design, maxCycles = 100000000L) { dut =>
      dut.engineClockLocked #= true
      driveClock(dut, enginePeriod)
      time = new FullQueue(dut, pool).timePerJob()
    }
    (time / enginePeriod.toDouble).ceil.toLong
  }

  /** The period need not be a whole number of time units: each edge falls on the nearest. */
  private def driveClock(dut: DualClockAccelerator, period: BigDecimal): Unit = {
    val clock = ClockDomain(dut.engineClock)
    val half = period.toDouble / 2
    def edge(number: Long): Unit = {
      if (number % 2 == 0) clock.fallingEdge() else clock.risingEdge()
      delayed(((number + 1) * half).round - (number * half).round)(edge(number + 1))
    }
    edge(0)
  }

  /** A host that refills each bank as soon as it has read it, over a link of half the bus's rate. */
  private final class FullQueue(dut: DualClockAccelerator, pool: Seq[Job]) {
    private val config = dut.io.config
    private val host = new Host(dut.io, dut.clockDomain, new Random(1))
    host.bus.stalls = 0.5
    host.bus.wholeBursts = true

    private val sample = pool.head.framed(0)
    private val batchSize = Seq(
      Doorbell.jobs.max.toInt,
      config.jobLines / Frames.linesFor(sample.bytes.size),
      config.resultLines / sample.resultLines
    ).min

    private def tags(batch: Int) = batch * batchSize until (batch + 1) * batchSize
    private def callDma() = dut.clockDomain.waitSampling(DmaMicros * config.clockKhz / 1000)

    private def start(batch: Int) = {
      callDma()
      host.start(batch % 2, tags(batch).map(tag => pool(tag % pool.size).framed(tag)))
    }

    /** The first two batches fill the pipeline. The clock then runs for an even number of batches,
      * since the banks may take unequal turns, and the queue is still full when it stops.
      */
    def timePerJob(): Double = {
      val timed = 2 * (1 max (12 * config.ports / batchSize / 2))
      val geometry = Seq(0, 1).map(start).head
      val ends = for (batch <- 0 until 2 + timed) yield {
        host.await(batch % 2, BankState.Done)
        val end = simTime()
        callDma()
        for ((result, tag) <- host.results(batch % 2, geometry).zip(tags(batch))) {
          val expected = (BigInt(tag), Status.Ok, pool(tag % pool.size).results)
          assert((result.tag, result.status, result.payload) == expected, s"job $tag is wrong")
        }
        host.acknowledge(batch % 2)
        if (batch <= timed) start(batch + 2)
        end
      }
      (ends.last - ends(1)).toDouble / (timed * batchSize)
    }
  }
}
