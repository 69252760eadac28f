package bike.shell

import java.security.MessageDigest

/** Fills in an accelerator's `build` register, which cannot be known until its Verilog is. */
object Stamp {

  /** What the shell is elaborated with. */
  val Blank = 0x0b1a2c0dL

  /** The digest is of the Verilog as it comes, and of the `others` that go into the same image. */
  def apply(verilog: String, others: String*): String = {
    val blank = f"32'h$Blank%08x"
    require(verilog.split(blank, -1).length == 2, "the design should have one build register")
    val sha256 = MessageDigest.getInstance("SHA-256")
    val digest = sha256.digest((verilog +: others).mkString.getBytes("UTF-8"))
    val build = digest.take(4).map(byte => f"$byte%02x").mkString
    s"// Build $build.\n" + verilog.replace(blank, s"32'h$build")
  }
}
