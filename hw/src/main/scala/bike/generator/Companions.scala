package bike.generator

import scala.io.Source
import scala.util.Using

import bike.cores.JobKind
import bike.generator.Blueprint._
import bike.kem.Bike
import bike.protocol.Kind
import spinal.core.{BaseType, Component}

/** What the generator writes beside an engine: a page of its ports, and a test bench.
  *
  * @param top
  *   elaborated from `blueprint`
  */
final class Companions(blueprint: Blueprint, top: Component, usesVendorLuts: Boolean) {
  private val module = top.definitionName
  private val ports = top.getOrdredNodeIo

  def page: String = {
    val rows = ports.map { port =>
      val direction = if (port.isInput) "in" else "out"
      s"| `${port.getName()}` | $direction | ${port.getBitsWidth} | ${meaning(port)} |\n"
    }
    s"""# $module
       |
       |$summary
       |
       |A beat of a stream passes at a rising edge of `clk` if `valid` and `ready` are both high. Any
       |stream may stall. An element of the ring is sent lowest word first, with the coefficient of x^0
       |in bit 0 and zeros from bit r up.
       |
       |""".stripMargin + "| Port | Direction | Bits | Meaning |\n|---|---|--:|---|\n" + rows.mkString +
      forKem
  }

  private def forKem = blueprint match {
    case OfKem(config) =>
      val levels = Bike.byLevel.toSeq.sortBy(_._1).filter(_._2.ring.r <= config.maxR)
      val rows = levels.map { case (level, Bike(set, slope, offset, _)) =>
        s"| $level | ${set.r} | ${set.d} | ${set.t} | $slope | $offset |\n"
      }
      s"""
         |## The values for each level
         |
         |These are those of BIKE v5.1. Only decoding and decapsulation read `slope` and `offset`.
         |
         !| Level | `r` | `d` | `t` | `slope` | `offset` |
         !|--:|--:|--:|--:|--:|--:|
         |${rows.mkString}
         |## The secret key
         |
         |**`Keygen` returns only the public key h.** The engine samples h0 and h1 from the seed and
         |then wipes them, so your design must sample the secret key itself. Either do the same from the
         |same seed, as the specification says, and keep the positions; or draw them in your own way, and
         |get h from `Invert` on h0 and `Multiply` by h1. σ is 32 further random bytes. The test bench has
         |a seed beside its positions, against which to check your sampler.
         |""".stripMargin.replaceAll("(?m)^ *!", "")
    case _ => ""
  }

  def bench: String = {
    val KnownAnswer(body, constants) = KnownAnswer(blueprint)
    val declarations = ports.map { port =>
      val signal = s"[${port.getBitsWidth - 1}:0] ${port.getName()}"
      if (port.isInput) s"  reg $signal;\n" else s"  wire $signal;\n"
    }
    // A value in the declaration would be no event, and logic that reads only it would stay unknown.
    val zeros = s"  initial #1 {${ports.filter(_.isInput).map(_.getName()).mkString(", ")}} = 0;\n"
    Seq(
      s"// Runs $module once, and prints PASS. Compile it with the engine, as SystemVerilog.\n",
      s"`timescale 1ns/1ps\n\nmodule ${module}_Bench;\n",
      constants.map { case (name, value) => s"  localparam $name = $value;\n" }.mkString,
      s"\n${declarations.mkString}\n  $module engine (.*);\n\n$zeros",
      s"${template("common")}\n${template(body)}endmodule\n",
      if (usesVendorLuts) template("lut") else ""
    ).mkString
  }

  private def template(name: String) =
    Using.resource(Source.fromResource(s"benches/$name.v"))(_.mkString)

  private def summary = blueprint match {
    case OfInverter(config) =>
      s"Inverts modulo x^r + 1, for r up to ${config.maxR}. A job is `cmd`, `operand` and `rsp`."
    case OfMultiplier(config) =>
      s"Computes e0 + e1·h modulo x^r + 1, for r from ${config.minR} to ${config.maxR} and up to " +
        s"${config.maxWeight} positions. A job is `cmd`, `positions`, `dense` and `product`."
    case OfKem(config) =>
      def names(sections: Seq[(String, Any)]) = sections.map(_._1).mkString(", ")
      val kinds = Kind.all.filter(config.kinds).map { kind =>
        s"| ${JobKind.of(kind).position} | $kind | ${names(kind.operands)} | ${names(kind.results)} |"
      }
      val text = s"Runs BIKE for odd r from ${config.minR} to ${config.maxR}, d up to " +
        s"${config.maxD} and t up to ${config.maxT}. It checks nothing. A job is `job`, `operands` " +
        "and `results`. A key is the d positions of h0 and then those of h1, and e has t positions. " +
        "c0, h, a, e0 and e1 are elements, and the rest are four words each."
      (Seq(text, "", "| `kind` | Job | Operands | Results |", "|--:|---|---|---|") ++ kinds)
        .mkString("\n")
  }

  /** By the end of the port's name. */
  private def meaning(port: BaseType) =
    Companions.Meanings.collectFirst {
      case (end, text) if port.getName().endsWith(end) => text
    }.get
}

object Companions {
  private val Idle = "The engine is idle, and holds nothing of an earlier job"

  private val Meanings = Seq(
    "clk" -> "The clock",
    "reset" -> "Synchronous and active high. Hold it for four cycles; the engine then wipes itself",
    "cmd_ready" -> Idle,
    "job_ready" -> Idle,
    "valid" -> "A beat is on offer",
    "ready" -> "A beat can be taken",
    "last" -> "The last word of the result",
    "_r" -> "The ring's length: odd, and prime for the Fermat inverter",
    "_d" -> "The weight of h0 and of h1",
    "_t" -> "The weight of the error",
    "kind" -> "See above",
    "slope" -> "The slope of the decoder's threshold, times 2^32",
    "offset" -> "The offset of that threshold, times 2^32",
    "batch" -> "Tie it low",
    "closes" -> "Tie it low",
    "weight" -> "The number of positions",
    "wipe" -> "Abandons the job and wipes",
    "invertible" -> "The operand has an inverse. If not, the result is zero",
    "outOfRange" -> "With the product: a position was 2r or more, and the product means nothing",
    "positions_payload" -> "q < r adds x^q, and q from r to 2r - 1 adds x^(q - r)·h",
    "dense_payload" -> "A word of h",
    "operand_payload" -> "A word of the element to invert",
    "operands_payload_word" -> "A word of an operand, or one position",
    "results_payload" -> "A word of a result",
    "fragment_word" -> "A word of the inverse",
    "fragment" -> "A word of the product"
  )
}
